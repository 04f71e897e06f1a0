import type { Option, OptionRule } from '@brink/events';
import { entriesInUse, rollOn } from '../../api/disorder-table.ts';
import { field, form, withDefault } from '../../api/form.ts';
import type { ChoiceStep, Effect, RollStep, Turn } from '../../api/steps.ts';
import type { Action } from '../../api/system.ts';
import { parseDice } from '../../dice/notation.ts';
import { HOUR, ROUND } from '../../words/time.ts';
import { isPassing } from '../percentile/insanity.ts';
import { durationStep, type Unit } from '../percentile/rolls.ts';
import { addScar } from '../percentile/scars.ts';
import { boutKind, boutTable } from './bout-tables.ts';
import type { Coc7 } from './parts.ts';

const BOUT_LENGTH = parseDice('1D10');

const AS_SUMMARY: Option = {
  id: 'summary',
  label: 'Tell it as a summary instead',
  detail: 'For someone alone: hours go missing, rather than rounds.',
};

const SUGGESTED = {
  phobia: ['Darkness', 'Deep water', 'Mirrors', 'Closed rooms', 'The night sky', 'Crowds'],
  mania: ['Counting', 'Locking doors', 'Washing', 'Note-taking', 'Lighting lamps', 'Collecting keys'],
};

function namingStep(kind: keyof typeof SUGGESTED): ChoiceStep<Coc7> {
  const options = SUGGESTED[kind].map((name) => ({ id: name, label: name }));
  return {
    name: `name-${kind}`,
    aside: true,
    disorder: true,
    ask: () => ({ label: `Name the ${kind}`, by: 'keeper', options, freeText: true }),
    chose: (turn, _, name) => addScar(turn, { kind, name }),
  };
}

const namePhobia = namingStep('phobia');
const nameMania = namingStep('mania');

function lengthStep(name: string, unit: Unit): RollStep<Coc7, null, number> {
  return durationStep<Coc7>({
    name,
    label: 'Length of the bout',
    dice: BOUT_LENGTH,
    unit,
    running: ({ mind }) => mind.bout !== null,
    lasts({ mind }, until) {
      if (mind.bout) mind.bout.until = until;
      // An insanity cannot end before its own first phase does.
      if (mind.until !== null) mind.until = Math.max(mind.until, until);
    },
  });
}

const boutRounds = lengthStep('bout-rounds', { name: 'Rounds', seconds: ROUND });
const boutHours = lengthStep('bout-hours', { name: 'Hours', seconds: HOUR });

/** Played after the kind is settled, since the Keeper may have turned the bout into a summary by then. */
const timeBout: Effect<Coc7> = {
  name: 'time-bout',
  moot: true,
  play: (turn) => turn.next(turn.mind.bout?.summary ? boutHours : boutRounds, null),
};

function takeHold(turn: Turn<Coc7>, id: string): void {
  const { bout } = turn.mind;
  const kind = bout && boutKind(bout.summary, id);
  if (!kind) return;
  bout.kind = id;
  turn.say({ text: `${turn.name} ${kind.story}`, tone: 'dire', disorder: true });
  if (id === 'phobia') turn.next(namePhobia, null);
  if (id === 'mania') turn.next(nameMania, null);
}

function kindStep(name: string, summary: boolean): RollStep<Coc7, null, string | null> {
  const table = boutTable(summary);
  const step: RollStep<Coc7, null, string | null> = {
    name,
    moot: true,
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
  turn.say({ text: `A bout of madness takes ${turn.name}, and the Keeper takes the reins.`, tone: 'dire' });
  turn.next(summary ? summaryKind : companyKind, null);
  turn.next(timeBout, null);
}

export function endBout(turn: Turn<Coc7>): void {
  turn.mind.bout = null;
  turn.say(`The bout passes. ${turn.name} is in control again, though the insanity lies just beneath.`);
}

export function endBoutOfRounds(turn: Turn<Coc7>): void {
  if (turn.mind.bout && !turn.mind.bout.summary) endBout(turn);
}

const start: Action<Coc7, { summary: boolean }> = {
  id: 'start-bout',
  label: 'Start a bout of madness',
  by: 'keeper',
  params: form({ summary: withDefault(field.switch('As a summary', { hint: AS_SUMMARY.detail }), false) }),
  applies: ({ mind }) => isPassing(mind) && !mind.bout,
  play: (turn, { summary }) => startBout(turn, summary),
};

const end: Action<Coc7> = {
  id: 'end-bout',
  label: 'End the bout',
  by: 'keeper',
  noRoll: true,
  params: form({}),
  applies: ({ mind }) => mind.bout !== null,
  urgent: () => true,
  play: endBout,
};

export const BOUT_STEPS = [companyKind, summaryKind, timeBout, boutRounds, boutHours, namePhobia, nameMania];
export const BOUT_ACTIONS = [end, start];
