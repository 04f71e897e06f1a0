import { defineMessages } from '../../words/catalogue.ts';
import { TRAUMA } from './edition.ts';
import en from './words/en.ts';

export const FACTS = {
  'san.lost': {
    params: { amount: 'number', left: 'number' },
    vague: {
      pick: ({ amount }: Record<string, unknown>) =>
        Number(amount) < TRAUMA ? 'san.lost.vague' : 'san.lost.vague-trauma',
    },
    tone: 'bad',
  },
  'san.kept': { tone: 'good' },
  'san.regained': {
    params: { amount: 'number', total: 'number', excess: 'number' },
    vague: {
      pick: ({ amount }: Record<string, unknown>) =>
        amount ? 'san.regained.vague' : 'san.regained.vague-none',
    },
    tone: 'good',
  },
  'loss.maximized': { tone: 'dire' },
  'loss.capped': { params: { from: 'number', to: 'number' }, vague: 'loss.capped.vague' },
  'creature.familiar': { tone: 'good' },
  'creatures.forgotten': {},
  'mythos.gained': {
    params: { total: 'number', ceiling: 'number', sanLost: 'number' },
    vague: 'mythos.gained.vague',
    tone: 'bad',
  },
  'insanity.averted': { tone: 'good' },
  'insanity.began': { params: { kind: 'open' }, tone: 'dire', mark: 'insanity' },
  'insanity.ended': { params: { by: 'open' }, tone: 'good', mark: 'recovery' },
  'asylum.year-served': {},
  'therapy.broken-off': { tone: 'bad' },
  'scar.gained': { params: { kind: 'open', scar: 'disorder' }, tone: 'bad', disorder: true },
  'scar.deepened': { params: { scar: 'disorder' }, tone: 'bad' },
  'scar.named': { params: { kind: 'open', scar: 'disorder' }, disorder: true },
  'scar.lifted': { params: { scar: 'disorder' }, tone: 'good' },
  'scar.refused': {},
} as const;

/** A roll with one of these outcomes is stored without its tone, so they never change. */
const OUTCOMES = {
  'd100.success': { tone: 'good' },
  'd100.failure': { tone: 'bad' },
  'd100.fumble': { tone: 'dire' },
  'insight.understood': { tone: 'dire' },
  'insight.repressed': { tone: 'good' },
  'san.toll': { tone: 'bad' },
  'san.relief': { tone: 'good' },
} as const;

export const m = defineMessages(en, {
  ...FACTS,
  ...OUTCOMES,
  'scar.phobia': { params: { scar: 'disorder' } },
  'scar.mania': { params: { scar: 'disorder' } },
  'coc.release.too-soon': { params: { wait: 'duration' } },
  'coc.card.next-roll': { params: { wait: 'duration' } },
  'coc.card.familiar.tally': { params: { creature: 'text', lost: 'number' } },
  'coc.card.familiar.unnamed': { params: { lost: 'number' } },
  'coc.example-line': { params: { loss: 'open' } },
  'coc.override.over-ceiling': { params: { field: 'open', ceiling: 'number', mythos: 'number' } },
  'coc.override.must-be-permanent': { params: { field: 'open' } },
});
