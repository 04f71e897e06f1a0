import type { OptionRule } from '@brink/events';
import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { ChoiceStep, Effect, RollStep, Situation, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { parseDice } from '../../dice/notation.ts';
import { isPassing } from '../percentile/insanity.ts';
import { type DurationStep, durationStep, HOURS, ROUNDS, type Unit } from '../percentile/rolls.ts';
import { untilTime } from '../percentile/rules.ts';
import { addScar, scarName } from '../percentile/scars.ts';
import { boutKind, boutTable } from './bout-tables.ts';
import { m } from './messages.ts';
import type { Coc7, Coc7Mind } from './types.ts';

const BOUT_LENGTH = parseDice('1D10');

const AS_SUMMARY: OptionRule = {
  id: 'summary',
  label: m('bout.as-summary'),
  detail: m('bout.as-summary.detail'),
};

/** Ids, which `scarName` words. */
const SUGGESTED = {
  phobia: ['Darkness', 'Deep water', 'Mirrors', 'Closed rooms', 'The night sky', 'Crowds'],
  mania: ['Counting', 'Locking doors', 'Washing', 'Note-taking', 'Lighting lamps', 'Collecting keys'],
};

function namingStep(kind: keyof typeof SUGGESTED): ChoiceStep<Coc7> {
  const options = SUGGESTED[kind].map((name) => ({ id: name, label: scarName(name) }));
  return {
    name: `name-${kind}`,
    aside: true,
    disorder: true,
    ask: () => ({ label: m(`bout.name-${kind}`), by: 'keeper', options, freeText: true }),
    chose: (turn, _, name) => addScar(turn, { kind, name }),
    skipped: (turn) => addScar(turn, { kind, name: null }),
  };
}

const namePhobia = namingStep('phobia');
const nameMania = namingStep('mania');

/** An insanity cannot end before its own first phase does. */
function outlastBout(mind: Coc7Mind): void {
  if (mind.until !== null) mind.until = Math.max(mind.until, mind.bout?.until ?? 0);
}

function lengthStep(name: string, unit: Unit): DurationStep<Coc7> {
  return durationStep<Coc7>({
    name,
    label: m('bout.length'),
    dice: BOUT_LENGTH,
    unit,
    running: ({ mind }) => mind.bout !== null,
    lasts({ mind }, until) {
      if (mind.bout) mind.bout.until = until;
      outlastBout(mind);
    },
  });
}

const boutRounds = lengthStep('bout-rounds', ROUNDS);
const boutHours = lengthStep('bout-hours', HOURS);

/** Played after the kind is settled, since the Keeper may have turned the bout into a summary by then. */
const timeBout: Effect<Coc7> = {
  name: 'time-bout',
  skipInOdds: true,
  play: (turn) => turn.next(turn.mind.bout?.summary ? boutHours : boutRounds, null),
};

function takeHold(turn: Turn<Coc7>, id: string): void {
  const { bout } = turn.mind;
  const kind = bout && boutKind(bout.summary, id);
  if (!kind) return;
  bout.kind = id;
  turn.say(m('bout.took-shape', { kind: kind.name, story: kind.story }));
  if (id === 'phobia') turn.next(namePhobia, null);
  if (id === 'mania') turn.next(nameMania, null);
}

function kindStep(name: string, summary: boolean): RollStep<Coc7, null, string | null> {
  const table = boutTable(summary);
  const step: RollStep<Coc7, null, string | null> = {
    name,
    skipInOdds: true,
    compulsory: true,
    disorder: true,
    ask({ mind, struck }) {
      if (!mind.bout) return null;
      const options = entriesInUse(table, struck).map(({ id, name: label }): OptionRule => ({ id, label }));
      return {
        ...rollOn(table, struck),
        by: 'keeper',
        options: summary ? options : [...options, AS_SUMMARY],
      };
    },
    rolled: (turn, _, id) => (id === null ? turn.next(step, null) : takeHold(turn, id)),
    chose(turn, _, choice) {
      if (choice !== AS_SUMMARY.id) return takeHold(turn, choice);
      if (turn.mind.bout) turn.mind.bout.summary = true;
      turn.next(summaryKind, null);
    },
  };
  return step;
}

const companyKind = kindStep('bout-kind', false);
const summaryKind = kindStep('summary-kind', true);

export function startBout(turn: Turn<Coc7>, summary = false): void {
  turn.mind.bout = { summary, kind: null, until: null };
  turn.say(m('bout.began'));
  turn.next(summary ? summaryKind : companyKind, null);
  turn.next(timeBout, null);
}

export const untilBoutEnds = ({ mind, now }: Situation<Coc7>): number =>
  untilTime(mind.bout?.until ?? null, now);

/** In the first release, a cancelled roll could leave a bout or its insanity with no end time. */
export function keepBoutTimed(turn: Turn<Coc7>): void {
  const { bout } = turn.mind;
  if (bout?.until !== null) return outlastBout(turn.mind);
  (bout.summary ? boutHours : boutRounds).assumeLeast(turn);
  if (bout.kind === null) turn.next(bout.summary ? summaryKind : companyKind, null);
  turn.next(timeBout, null);
}

export function endBout(turn: Turn<Coc7>): void {
  turn.mind.bout = null;
  turn.say(m('bout.ended'));
}

const start: Action<Coc7, { summary: boolean }> = {
  id: 'start-bout',
  label: m('bout.start'),
  by: 'keeper',
  params: form({
    summary: withDefault(field.switch(m('bout.start.summary'), { hint: AS_SUMMARY.detail }), false),
  }),
  applies: ({ mind }) => isPassing(mind) && !mind.bout,
  play: (turn, { summary }) => startBout(turn, summary),
};

const end: Action<Coc7> = {
  id: 'end-bout',
  label: m('bout.end'),
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.bout !== null,
  urgent: () => true,
  play: endBout,
};

export const BOUT_STEPS = [companyKind, summaryKind, timeBout, boutRounds, boutHours, namePhobia, nameMania];
export const BOUT_ACTIONS = [end, start];
