import { defineMessages } from '../../words/catalogue.ts';
import en from './words/en.ts';

export const FACTS = {
  'points.gained': {
    params: { amount: 'number', total: 'number' },
    vague: 'points.gained.vague',
    tone: 'bad',
  },
  'points.eased': { params: { left: 'number' }, vague: 'points.eased.vague', tone: 'good' },
  'risk.declined': {},
  'source.repeated': {},
  'sources.forgotten': {},
  'breakdown.began': { tone: 'dire', mark: 'insanity' },
  'breakdown.ended': { params: { by: 'open' } },
  'save.passed': { params: { left: 'number' }, vague: 'save.passed.vague', tone: 'good', mark: 'recovery' },
  'save.failed': { params: { left: 'number' }, vague: 'save.failed.vague', tone: 'dire', mark: 'insanity' },
  'madness.acquired': { params: { madness: 'disorder', effect: 'disorder' }, tone: 'dire' },
  'madness.written': { params: { madness: 'disorder' }, tone: 'dire' },
  'madness.deepened': { tone: 'dire' },
  'madness.lifted': {
    params: { madness: 'disorder' },
    vague: 'madness.lifted.vague',
    tone: 'good',
    mark: 'recovery',
  },
  'madness.resisted': { params: { kind: 'open' }, tone: 'good', disorder: true },
  'madness.prevailed': { params: { kind: 'open' }, tone: 'bad', disorder: true },
} as const;

/** A roll with one of these outcomes is stored without its tone, so they never change. */
const OUTCOMES = {
  'd20.success': { tone: 'good' },
  'd20.failure': { tone: 'bad' },
  'hold.holds': { tone: 'good' },
  breakdown: { tone: 'bad' },
  'save.saved': { tone: 'good' },
  'save.madness': { tone: 'bad' },
} as const;

export const m = defineMessages(en, {
  ...FACTS,
  ...OUTCOMES,
  'hold.target': { params: { points: 'number' } },
  'stark.card.hand': { params: { madness: 'disorder', mood: 'open' } },
  'stark.card.mending': { params: { wait: 'duration' } },
});
