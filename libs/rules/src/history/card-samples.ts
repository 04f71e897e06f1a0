import type { CardSample, CardSamples, Character, TableState, Values, Visibility } from '@brink/events';
import { dequal } from 'dequal';
import { characterIn } from '../table/party.ts';
import { surroundingsFor } from '../table/secrets/surroundings.ts';
import { asSeen } from '../table/secrets/veil.ts';
import { StepTurn } from '../table/turn.ts';
import { KEEPER } from './telling.ts';

const LEVELS = ['keeper', 'private', 'table'] as const;

// Characters are immutable, so the sample after one entry is the sample before the next.
const taken = new WeakMap<Character, { houseRules: Values; byMind: Map<Values, CardSample> }>();

/** The mind as those whom `level` just reaches know it. */
export function sampleOf(state: TableState, character: Character, level: Visibility): CardSample {
  let known = taken.get(character);
  if (known?.houseRules !== state.houseRules)
    taken.set(character, (known = { houseRules: state.houseRules, byMind: new Map() }));
  const subject = asSeen(character, level);
  let sample = known.byMind.get(subject.mind);
  if (!sample) {
    const situation = new StepTurn(surroundingsFor(state, KEEPER), subject, 0);
    const { system } = situation.surroundings;
    const { value, max, text } = system.gauge(situation);
    const { fray, word } = system.card(situation);
    known.byMind.set(subject.mind, (sample = { value, max, text, fray, word }));
  }
  return sample;
}

/** A character's samples at each level where they differ from one table to the next. */
export function samplesBetween(before: TableState, after: TableState, id: string): CardSamples {
  const [was, now] = [characterIn(before, id), characterIn(after, id)];
  const samples: CardSamples = {};
  const looks = (each?: Character): unknown[] => [
    each?.mind,
    each?.sheet,
    each?.seenByTable?.mind,
    each?.seenByOwner?.mind,
  ];
  if (!now || (before.houseRules === after.houseRules && dequal(looks(was), looks(now)))) return samples;
  for (const level of LEVELS) {
    const sample = sampleOf(after, now, level);
    if (!was || !dequal(sample, sampleOf(before, was, level))) samples[level] = sample;
  }
  return samples;
}
