import type { ChoiceStep, Question } from '../../api/steps.ts';
import { m } from './messages.ts';
import type { Coc7 } from './types.ts';

const QUESTION: Question = {
  label: m('fright.pick'),
  by: 'keeper',
  freeText: true,
  options: [
    { id: 'jump', label: m('fright.jump'), detail: m('fright.jump.detail') },
    { id: 'cry-out', label: m('fright.cry-out'), detail: m('fright.cry-out.detail') },
    { id: 'movement', label: m('fright.movement'), detail: m('fright.movement.detail') },
    { id: 'combat', label: m('fright.combat'), detail: m('fright.combat.detail') },
    { id: 'freeze', label: m('fright.freeze'), detail: m('fright.freeze.detail') },
  ],
};

/** The line that records the choice tells the table all there is to tell. */
export const involuntaryAction: ChoiceStep<Coc7> = {
  name: 'involuntary-action',
  aside: true,
  ask: () => QUESTION,
  chose() {},
};
