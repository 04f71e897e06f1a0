import type { CharacterView, CommandOf, Values } from '@brink/events';
import { changedFields } from '../changes.ts';
import { regimenOf } from '../party/character-fields.ts';

/** The changes that bring each character to the regimen wanted, with those who need the same change together. */
export function regimenChanges(
  characters: CharacterView[],
  wanted: (character: CharacterView) => Values,
): CommandOf<'party.downtime'>['regimens'] {
  const groups = new Map<string, { targets: string[]; regimen: Values }>();
  for (const character of characters) {
    const regimen = changedFields(regimenOf(character), wanted(character));
    if (Object.keys(regimen).length === 0) continue;
    const key = JSON.stringify(regimen);
    groups.set(key, { targets: [...(groups.get(key)?.targets ?? []), character.id], regimen });
  }
  return [...groups.values()];
}

/** The fields on which every character's regimen agrees. */
export function sharedRegimen(characters: CharacterView[]): Values {
  const [first = {}, ...others] = characters.map(regimenOf);
  return Object.fromEntries(
    Object.entries(first).filter(([key, value]) => others.every((other) => other[key] === value)),
  );
}
