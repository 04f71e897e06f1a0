import type { CharacterView, Field, Values } from '@brink/events';

export const NAME_FIELD: Field = { key: 'name', kind: 'text', label: 'Name', required: true };

export const regimenOf = ({ mind }: CharacterView): Values => (mind.regimen ?? {}) as Values;
