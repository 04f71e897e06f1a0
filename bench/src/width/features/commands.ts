import assert from 'node:assert/strict';
import type { Draft, Update, Values } from '@brink/events';
import { type System, SYSTEMS } from '@brink/rules';
import type { Brink } from '../../../../tests/support/brink.ts';
import { Figures } from '../figures.ts';
import { demoSheets, INTERFACES, type Party, withParty } from '../parties.ts';

const SIZES = [6, 60];

/** For each system, a horror that nobody is spared the roll for, an action of its own, and an override. */
const MOVES: Record<string, { horror: Values; action: string; params: Values; mind: Values }> = {
  coc7: { horror: { loss: '1/1D6' }, action: 'award', params: {}, mind: { san: 41 } },
  coc6: { horror: { loss: '1/1D6' }, action: 'award', params: {}, mind: { san: 41 } },
  anguish: { horror: { anguish: '2d6' }, action: 'spend-benny', params: {}, mind: { madness: 1 } },
  nameless: { horror: { modifier: -1 }, action: 'spend-benny', params: {}, mind: { rattled: true } },
  stark: {
    horror: { points: 2, risk: true },
    action: 'write-madness',
    params: { name: 'Counts the stairs' },
    mind: { points: 3 },
  },
};

type Play = (row: string, command: Draft) => Promise<Update>;

const touchesAll = ({ lines }: Update, ids: string[]): boolean =>
  new Set(lines.map(({ character }) => character)).size === ids.length;

async function playScene({ id: system }: System, party: Party, play: Play): Promise<void> {
  const { ids, keeper, player, screen } = party;
  const { horror, action, params, mind } = MOVES[system]!;
  const character = ids[0]!;
  const call = (name: string): Draft & { type: 'horror.call' } => ({
    type: 'horror.call',
    targets: ids,
    horror: { ...horror, name },
  });

  await play('an action', { type: 'character.act', character, action, params, auto: true });
  await play('an override', { type: 'mind.set', character, mind });
  assert.deepEqual({ ...keeper.view.characters[0]!.mind, ...mind }, keeper.view.characters[0]!.mind);

  await play('a horror for everyone', call('The stair'));
  const prompt = keeper.view.characters[0]!.prompt!.id;
  const answer = await play('one answer', { type: 'prompt.answer', character, prompt });
  assert.ok(answer.lines.length > 0);
  await play('rolling for everyone', { type: 'prompt.auto', targets: ids });
  assert.ok(keeper.view.characters.every((each) => !each.prompt));
  const undo = await play('undoing the horror', { type: 'history.undo', seq: answer.action });
  assert.ok(undo.amends);

  const own = await play('a private horror', { ...call('The door'), auto: true, visibility: 'private' });
  assert.ok(touchesAll(own, ids));
  await keeper.run({ type: 'history.undo', seq: own.seq });
  const hidden = await play('a hidden horror', { ...call('The well'), auto: true, visibility: 'keeper' });
  assert.ok(touchesAll(hidden, ids));
  const reveal = await play('revealing it', { type: 'secret.reveal', targets: ids, seq: hidden.seq });
  await Promise.all([player.reached(reveal.seq), screen.reached(reveal.seq)]);
  const heardBy = ({ updates }: Party['screen']): boolean[] =>
    [own, hidden].map(({ seq }) => updates.some((update) => update.seq === seq));
  assert.deepEqual([...heardBy(player), ...heardBy(screen)], [true, false, false, false]);

  await play('ending the scene', { type: 'scene.end', auto: true });
  const { clock } = await play('a day passing', { type: 'clock.advance', minutes: 24 * 60, auto: true });
  assert.equal(clock, 24 * 60 * 60);
}

/** One scene at a fresh table, for each system, interface and size in turn. The first round only warms the server up. */
export async function timeCommands(brink: Brink, store: string, rounds: number): Promise<Figures[]> {
  const figuresOf = (way: string): Figures =>
    new Figures(
      `Commands by ${way}, on ${store}: ms until the Keeper has ack and update, by characters`,
      SIZES,
    );
  const kept = INTERFACES.map(figuresOf);
  for (let round = 0; round <= rounds; round++)
    for (const system of SYSTEMS)
      for (const [index, way] of INTERFACES.entries())
        for (const size of SIZES) {
          const figures = round === 0 ? figuresOf(way) : kept[index]!;
          await withParty(brink, system.id, demoSheets(system, size), (party) =>
            playScene(system, party, async (row, command) => {
              await figures.time(`${system.id}: ${row}`, size, async () =>
                party.keeper.reached(await party.by[way](command)),
              );
              return party.keeper.updates.at(-1)!;
            }),
          );
        }
  return kept;
}
