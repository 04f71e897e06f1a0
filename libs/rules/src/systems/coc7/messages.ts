import { defineMessages } from '../../words/catalogue.ts';
import en from './words/en.ts';

const DELUSION = { params: { perceived: 'text', truth: 'term' } } as const;

export const FACTS = {
  'bout.began': { tone: 'dire' },
  'bout.took-shape': { params: { kind: 'disorder', story: 'disorder' }, tone: 'dire' },
  'bout.ended': {},
  'loss.blocked': {},
  'loss.halved': { params: { from: 'number', to: 'number' }, vague: 'loss.halved.vague' },
  'mythos.hardened': {},
  'bonus-dice.ignored': {},
  'reality.seen': { tone: 'good' },
  'reality.doubted': { tone: 'bad' },
  // The player is told this one, so not even its name says whether it is a delusion.
  'something.noticed': { params: { perceived: 'text' } },
  'delusion.planted': { params: { truth: 'term' } },
  'delusion.feigned': {},
  'delusion.dispelled': DELUSION,
  'creatures.faded': {},
  'cure.failed': {},
  'care.rejected': { tone: 'bad' },
  'care.resumed': {},
} as const;

export const m = defineMessages(en, {
  ...FACTS,
  'self-help.hint': { params: { gain: 'number', loss: 'number' }, vague: 'self-help.hint.vague' },
  'self-help.too-soon': { params: { wait: 'duration' } },
  'coc7.card.delusion.detail': DELUSION,
  'coc7.card.refusing-help': { params: { wait: 'duration' } },
});
