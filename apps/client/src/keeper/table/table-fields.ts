import type { Field } from '@brink/events';
import { t } from '../text.ts';

/** The table's name and settings, as a form. */
export const TABLE_FIELDS: Field[] = [
  { key: 'name', kind: 'text', label: t('keeper.settings.name'), required: true },
  {
    key: 'numbers',
    kind: 'choice',
    label: t('keeper.settings.numbers'),
    required: true,
    options: [
      { id: 'shown', label: t('keeper.settings.numbers.shown') },
      {
        id: 'own',
        label: t('keeper.settings.numbers.own'),
        detail: t('keeper.settings.numbers.own-detail'),
      },
      {
        id: 'hidden',
        label: t('keeper.settings.numbers.hidden'),
        detail: t('keeper.settings.numbers.hidden-detail'),
      },
    ],
  },
  {
    key: 'realDice',
    kind: 'choice',
    label: t('keeper.settings.real-dice'),
    required: true,
    options: [
      { id: 'anyone', label: t('keeper.settings.real-dice.anyone') },
      { id: 'keeper', label: t('keeper.settings.real-dice.keeper') },
    ],
  },
  {
    key: 'disordersOnScreen',
    kind: 'switch',
    label: t('keeper.settings.disorders-on-screen'),
    required: true,
  },
];
