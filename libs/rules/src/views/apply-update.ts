import type { CharacterView, Update, View } from '@brink/events';

/** A client's view once an update is in. One that the view already holds changes nothing. */
export function applyUpdate(view: View, { seq, changes }: Update): View {
  if (seq <= view.seq) return view;
  const byId = new Map(view.characters.map((character) => [character.id, character]));
  for (const fields of changes.characters ?? [])
    byId.set(fields.id, { ...byId.get(fields.id), ...fields } as CharacterView);
  const characters =
    changes.characters || changes.order
      ? (changes.order ?? [...byId.keys()]).flatMap((id) => byId.get(id) ?? [])
      : view.characters;
  return { ...view, ...changes.table, seq, characters };
}
