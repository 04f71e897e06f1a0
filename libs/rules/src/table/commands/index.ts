import type { AnyCommand, Author, HistoryCommand } from '@brink/events';
import type { TableDraft } from '../draft.ts';
import { act, actForEach } from './actions.ts';
import { addCharacter, addParty, claimCharacter, editCharacter, setMind } from './characters.ts';
import { advanceClock, closeDay, closeScene, openSession, takeDowntime } from './clock.ts';
import type { Deciding, Handler } from './handler.ts';
import { callHorror, forgetHorror, prepareHorror } from './horrors.ts';
import { archive, reissueKey, revokeSeat, takeSeat } from './hosting.ts';
import { configure, revealMinds, setNotes, whisper } from './keeping.ts';
import { answerPrompt, autoPrompts, cancelPrompt } from './prompts.ts';
import { setRegimen, setRegimens } from './regimens.ts';

type Handled = Exclude<AnyCommand['type'], HistoryCommand['type'] | 'table.create'>;

const HANDLERS: { [Type in Handled]: Handler<Type> } = {
  'character.add': addCharacter,
  'party.add': addParty,
  'character.edit': editCharacter,
  'character.claim': claimCharacter,
  'character.act': act,
  'party.act': actForEach,
  'horror.call': callHorror,
  'horror.prepare': prepareHorror,
  'horror.forget': forgetHorror,
  'prompt.answer': answerPrompt,
  'prompt.cancel': cancelPrompt,
  'prompt.auto': autoPrompts,
  'mind.set': setMind,
  'regimen.set': setRegimen,
  'party.regimens': setRegimens,
  'clock.advance': advanceClock,
  'party.downtime': takeDowntime,
  'scene.end': closeScene,
  'day.end': closeDay,
  'session.start': openSession,
  'table.configure': configure,
  'notes.set': setNotes,
  'whisper.send': whisper,
  'secret.reveal': revealMinds,
  'table.archive': archive,
  'seat.take': takeSeat,
  'seat.revoke': revokeSeat,
  'key.reissue': reissueKey,
};

const PLAYERS_TOO = new Set<AnyCommand['type']>([
  'character.add',
  'party.add',
  'character.edit',
  'character.claim',
  'character.act',
  'prompt.answer',
]);

/** Every command is the Keeper's alone unless it is listed above. Handlers check whose character it is. */
export const maySend = ({ role }: Author, { type }: AnyCommand): boolean =>
  role !== 'player' || PLAYERS_TOO.has(type);

export function handle(draft: TableDraft, command: AnyCommand, deciding: Deciding): void {
  const handler = HANDLERS[command.type as Handled] as Handler<AnyCommand['type']> | undefined;
  if (!handler) throw new Error(`${command.type} cannot be decided from a table's state alone.`);
  handler(draft, command, deciding);
}
