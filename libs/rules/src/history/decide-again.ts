import type { AnyCommand, Entry, Headline, TableState } from '@brink/events';
import type { Answers } from '../table/answers.ts';
import { handle } from '../table/commands/index.ts';
import { type Scope, TableDraft } from '../table/draft.ts';
import { play } from '../table/play.ts';
import { Refusal } from '../words/refusal.ts';
import { concerned, shownBy } from './reach.ts';
import type { UndoIndex } from './undo-index.ts';

const noDice = (): never => {
  throw new Error('Undo takes its dice from its answers.');
};

function withoutTargets(
  command: AnyCommand,
  taken: { has(id: string): boolean } | undefined,
): AnyCommand | null {
  if (!taken || !('targets' in command)) return command;
  const targets = command.targets.filter((id) => !taken.has(id));
  return targets.length ? { ...command, targets } : null;
}

/** An answer needs no deciding of its own: its dice are played when their prompt comes up. */
function begin(draft: TableDraft, entry: Entry, index: UndoIndex, answers: Answers): void {
  const { seq, action, command, author, time } = entry;
  draft.action = action;
  if (command.type === 'prompt.cancel') return;
  if (command.type === 'prompt.answer') {
    const chain =
      command.auto &&
      draft.find(command.character) &&
      draft.edit(command.character).queue.find((each) => each.action === action);
    if (chain) chain.auto = true;
    return;
  }
  const revealed = command.type === 'secret.reveal' && shownBy(entry);
  const narrowed = withoutTargets(
    command,
    revealed ? { has: (id) => !revealed.includes(id) } : index.targets.get(seq),
  );
  if (narrowed)
    handle(draft, narrowed, { author, time, random: noDice, answers, ignoresVeils: entry.format === 1 });
}

/** An old command, decided at the corrected table for the characters in `scope`. Null if it would now be refused. */
export function decideAgain(
  state: TableState,
  entry: Entry,
  scope: Scope,
  index: UndoIndex,
  answers: Answers,
): TableDraft | null {
  const draft = new TableDraft(state, scope);
  try {
    begin(draft, entry, index, answers);
    // Format 1 counted only the scenes that the Keeper ended.
    if (entry.format === 1 && entry.command.type !== 'scene.end') draft.fields.scene = state.scene;
    for (const id of concerned(entry)) if (draft.find(id)) draft.pending.add(id);
    for (const id of draft.pending) if (!scope.has(id)) draft.pending.delete(id);
    play(draft, answers);
    return draft;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** What it is called now. An answer or a reveal takes its title from another action, and keeps it. */
export function headlinesAgain({ command, headlines }: Entry, draft: TableDraft): Headline[] {
  // Its title never changes, and format 1 called a safe moment by another.
  if (command.type === 'day.end') return headlines;
  if (!command.type.startsWith('prompt.') && command.type !== 'secret.reveal') return draft.headlines;
  return headlines.flatMap((headline) => {
    const characters = headline.characters.filter((id) => draft.find(id));
    return characters.length ? { ...headline, characters } : [];
  });
}
