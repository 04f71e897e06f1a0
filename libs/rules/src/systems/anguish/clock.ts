import type { Fleeting } from '../../api/system.ts';
import { HOUR } from '../../words/time.ts';
import { aftermathRoll } from './extras.ts';
import { awaitsDisorder, rollDisorder, UNCONSCIOUS_HOURS_DIE } from './insanity.ts';
import { canRecuperate, RECUPERATION_PERIOD } from './madness.ts';
import { m } from './messages.ts';
import { type Anguish, type AnguishTurn, type Investigator, isLost, type Mind, stacksOf } from './mind.ts';
import { shedNightmares } from './night-terrors.ts';
import { recuperate } from './recuperation.ts';
import { unshake } from './shaken.ts';
import { liftStacks } from './stacks.ts';
import { wake } from './waking.ts';

/** Spells of time that simply run out. */
const WAITS = ['busyUntil', 'untreatableUntil', 'sleeplessUntil'] as const;

/** Madness that came with the sheet has no time of its own, so its five days start when the clock first moves. */
function nextRecuperation({ mind }: Investigator, since: number): number | null {
  return canRecuperate(mind) ? (mind.recuperatesAt ?? since + RECUPERATION_PERIOD) : null;
}

/** Someone whose hours were never rolled is out for as long as the die could give, from when the clock first moves. */
function wakingTime({ mind }: Investigator, since: number): number | null {
  return mind.unconscious ? (mind.wakesAt ?? since + UNCONSCIOUS_HOURS_DIE * HOUR) : null;
}

export function untilDue(investigator: Investigator): number {
  const { mind, now } = investigator;
  const times = [
    nextRecuperation(investigator, now),
    wakingTime(investigator, now),
    mind.treatableUntil[0],
    mind.nightmares[0],
    ...WAITS.map((wait) => mind[wait]),
  ];
  return Math.max(1, Math.min(...times.map((time) => time ?? Infinity)) - now);
}

export function passTime(turn: AnguishTurn, seconds: number): void {
  const { mind, now } = turn;
  for (const wait of WAITS) if ((mind[wait] ?? Infinity) <= now) mind[wait] = null;
  mind.treatableUntil = mind.treatableUntil.filter((until) => until > now);
  mind.wakesAt = wakingTime(turn, now - seconds);
  if (mind.wakesAt !== null && mind.wakesAt <= now) wake(turn);
  shedNightmares(turn, now);
  mind.recuperatesAt = nextRecuperation(turn, now - seconds);
  if (mind.recuperatesAt === null || mind.recuperatesAt > now) return;
  mind.recuperatesAt = now + RECUPERATION_PERIOD;
  turn.next(recuperate, null);
}

const passingStacks = (mind: Mind): Mind['stacks'] =>
  mind.stacks.filter(({ lasts }) => lasts === 'encounter');

const unlessLost =
  (count: (mind: Mind) => number | boolean) =>
  ({ mind }: Investigator): number =>
    isLost(mind) ? 0 : Number(count(mind));

export const FLEETING: Fleeting<Anguish>[] = [
  { id: 'shaken', count: unlessLost(({ shaken }) => shaken), end: unshake },
  {
    id: 'insanity',
    count: unlessLost((mind) => passingStacks(mind).length),
    end(turn, count) {
      const oldest = passingStacks(turn.mind).slice(0, count);
      liftStacks(turn, (stack) => oldest.includes(stack));
    },
  },
  {
    id: 'terror',
    count: unlessLost(({ ordeal }) => ordeal === 'terrified'),
    end: (turn) => turn.next(aftermathRoll, null),
  },
  // Format 1 let the roll for a disorder be cancelled. An Insanity that was left so gets it now.
  {
    id: 'no-disorder',
    count: unlessLost(({ stacks }) => stacks.filter(awaitsDisorder).length),
    end(turn, count) {
      for (let owed = count; owed > 0; owed--) turn.next(rollDisorder, null);
    },
  },
];

export function startSession(turn: AnguishTurn): void {
  const { mind, sheet } = turn;
  if (!sheet.wildCard || isLost(mind)) return;
  mind.bennies = Math.max(0, sheet.bennies - stacksOf(mind, 'depression'));
  if (mind.bennies < sheet.bennies) turn.say(m('bennies.reduced', { bennies: mind.bennies }));
}
