import {
  type Audience,
  type Chain,
  type Change,
  type Character,
  type Headline,
  LIMITS,
  type Message,
  type Seen,
  type TableFields,
  type TableState,
  type Told,
} from '@brink/events';
import { dequal } from 'dequal';
import { klona } from 'klona/json';
import type { System } from '../api/system.ts';
import { COURSE_LENGTH } from '../format/defaults.ts';
import { diffFields } from '../format/patch.ts';
import { Refusal } from '../words/refusal.ts';
import { characterChanges, numberPrompt, tableFieldsOf } from './differences.ts';
import { m } from './messages.ts';
import { characterIn, noSuchCharacter } from './party.ts';
import { findSystem } from './registry.ts';
import { liftNeedlessVeils } from './secrets/veil.ts';
import { StepTurn, type Surroundings } from './turn.ts';

/** The characters for whom undo decides an old command again. */
export interface Scope {
  has(id: string): boolean;
  add(id: string): unknown;
}

/** The table while one command is being decided. The state that it starts from is never touched. */
export class TableDraft implements Surroundings {
  readonly system: System;
  readonly fields: TableFields;
  readonly seq: number;
  /** The action that the entry belongs to. */
  action: number;
  readonly headlines: Headline[] = [];
  readonly told: Told[] = [];
  /** Those that no draft of a character or of the table's fields shows. */
  readonly changes: Change[] = [];
  /** Characters whose queues may be able to move. */
  readonly pending = new Set<string>();
  linked = false;

  /** For each character, the chain that ended last. */
  readonly ended = new Map<string, Chain>();
  private readonly drafts = new Map<string, Character>();
  private steps = 0;

  /** With `scope`, undo is deciding an old command again, and only for those characters. */
  constructor(
    readonly state: TableState,
    readonly scope?: Scope,
  ) {
    this.system = findSystem(state.system);
    this.fields = tableFieldsOf(state);
    this.action = this.seq = state.seq + 1;
  }

  get replaying(): boolean {
    return this.scope !== undefined;
  }

  find(id: string): Character | undefined {
    return this.drafts.get(id) ?? characterIn(this.state, id);
  }

  /** To be read only. */
  get(id: string, field = 'character'): Character {
    const character = this.find(id);
    if (!character) throw noSuchCharacter(field, id);
    return character;
  }

  /** To be changed in place. Its sheet, courses and lists of text are shared, and must be replaced whole. */
  edit(id: string): Character {
    let draft = this.drafts.get(id);
    if (!draft) {
      const stored = this.get(id);
      const { mind, seenByTable, seenByOwner, queue, asides } = stored;
      draft = { ...stored, ...klona({ mind, seenByTable, seenByOwner, queue }), asides: [...asides] };
      this.drafts.set(id, draft);
    }
    return draft;
  }

  add(character: Character): void {
    this.drafts.set(character.id, character);
  }

  announce(audience: Audience, title: Message, characters: string[] = []): void {
    const same = this.headlines.find((each) => each.audience === audience && dequal(each.title, title));
    if (same) same.characters = [...new Set([...same.characters, ...characters])];
    else this.headlines.push({ audience, title, characters });
  }

  countStep(): void {
    if (++this.steps <= LIMITS.stepsPerCommand) return;
    throw new Refusal('over_limit', m('refusal.steps', { most: LIMITS.stepsPerCommand }));
  }

  newPromptId(id: string): string {
    return `${this.seq}-${this.state.characters.findIndex((character) => character.id === id) + 1}`;
  }

  /** Ends the draft, and gives what the entry stores of the state. */
  finish(): Change[] {
    const { changes, state } = this;
    const patch = diffFields<TableFields>(state, this.fields);
    if (patch) changes.push({ type: 'table.changed', patch });
    let index = state.characters.length;
    for (const after of this.drafts.values()) {
      const before = this.close(after);
      if (before) changes.push(...characterChanges(before, after, this));
      else changes.push({ type: 'character.added', added: after, index: index++ });
    }
    return changes;
  }

  /** Ends the draft, and gives the table that it has come to. For undo, which stores no entry for it. */
  outcome(): TableState {
    const added = [...this.drafts.values()].filter((after) => !this.close(after));
    const characters = this.state.characters.map((character) => this.drafts.get(character.id) ?? character);
    return { ...this.state, ...this.fields, seq: this.seq, characters: [...characters, ...added] };
  }

  /** Brings what follows from the mind and the queue into line. Returns the character as they were. */
  private close(after: Character): Character | undefined {
    const before = characterIn(this.state, after.id);
    for (const seen of [after, after.seenByTable, after.seenByOwner]) if (seen) this.chart(after, seen);
    liftNeedlessVeils(this, after);
    if (after.queue.length || after.prompt) numberPrompt(before, after, this.newPromptId(after.id));
    return before;
  }

  private chart(character: Character, seen: Seen): void {
    const subject = seen === character ? character : { ...character, mind: seen.mind };
    const { value } = this.system.gauge(new StepTurn(this, subject, this.fields.clock));
    if (seen.course.at(-1) !== value) seen.course = [...seen.course.slice(1 - COURSE_LENGTH), value];
  }
}
