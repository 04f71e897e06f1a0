import type { ChoiceStep, Question } from '../../api/steps.ts';
import type { Coc7 } from './parts.ts';

const QUESTION: Question = {
  label: 'Involuntary action',
  by: 'keeper',
  freeText: true,
  options: [
    { id: 'jump', label: 'Jumps in fright', detail: 'Whatever they were holding hits the floor.' },
    { id: 'cry-out', label: 'Cries out', detail: 'Too loud, or exactly the wrong words.' },
    { id: 'movement', label: 'Flinches violently', detail: 'The body moves before the mind can stop it.' },
    { id: 'combat', label: 'Acts blindly in the fight', detail: "The Keeper decides this round's action." },
    { id: 'freeze', label: 'Freezes', detail: 'A moment lost to staring.' },
  ],
};

/** The line that records the choice tells the table all there is to tell. */
export const involuntaryAction: ChoiceStep<Coc7> = {
  name: 'involuntary-action',
  aside: true,
  ask: () => QUESTION,
  chose() {},
};
