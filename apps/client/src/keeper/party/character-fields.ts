import type { CharacterView, Field, Values } from '@brink/events';
import { t } from '../text.ts';

export const NAME_FIELD: Field = {
  key: 'name',
  kind: 'text',
  label: t('keeper.character.name'),
  required: true,
};

export const regimenOf = ({ mind }: CharacterView): Values => (mind.regimen ?? {}) as Values;
