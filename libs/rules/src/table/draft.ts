import {
  type Audience,
  type Character,
  LIMITS,
  type Message,
  type Seen,
  type Setting,
  type TableEvent,
  type TableState,
} from '@brink/events';
import { klona } from 'klona/json';
import type { System } from '../api/system.ts';
import { Refusal } from '../words/refusal.ts';
import { changedFields, characterEvents, numberPrompt, settingOf } from './differences.ts';
import { characterIn } from './party.ts';
import { findSystem } from './registry.ts';
import { liftNeedlessVeils } from './secrets/veil.ts';
import { StepTurn, type Surroundings } from './turn.ts';

const COURSE_LENGTH = 16;

/** The table while one command is being decided. The state that it starts from is never touched. */
export class TableDraft implements Surroundings {
  readonly system: System;
  readonly setting: Setting;
  readonly seq: number;
  /** What has happened so far. `finish` adds the changes of state. */
  readonly events: TableEvent[] = [];
  /** Characters whose queues may be able to move. */
  readonly stirred = new Set<string>();
  linked = false;

  private readonly drafts = new Map<string, Character>();
  private steps = 0;

  /** With `scope`, undo is deciding an old command again, and only for those characters. */
  constructor(
    readonly state: TableState,
    readonly scope?: { has(id: string): boolean; add(id: string): unknown },
  ) {
    this.system = findSystem(state.system);
    this.setting = settingOf(state);
    this.seq = state.seq + 1;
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
    if (!character) throw new Refusal('not_found', `${field}: there is no character "${id}" at this table`);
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

  announce(
    audience: Audience,
    title: Message,
    characters: string[] = [],
    more?: { text?: string; disorder?: boolean },
  ): void {
    this.events.push({ type: 'announced', audience, title, characters, ...more });
  }

  countStep(): void {
    if (++this.steps <= LIMITS.stepsPerCommand) return;
    throw new Refusal(
      'over_limit',
      `That takes more than ${LIMITS.stepsPerCommand} steps of the rules. Do it in smaller parts.`,
    );
  }

  newPromptId(id: string): string {
    return `${this.seq}-${this.state.characters.findIndex((character) => character.id === id) + 1}`;
  }

  finish(): TableEvent[] {
    const { events, state } = this;
    const fields = changedFields(state, this.setting);
    if (fields) events.push({ type: 'table.changed', audience: 'keeper', fields });
    let index = state.characters.length;
    for (const after of this.drafts.values()) {
      const before = characterIn(state, after.id);
      for (const seen of [after.seenByTable, after.seenByOwner]) if (seen) this.chart(after, seen);
      liftNeedlessVeils(this, after);
      this.chart(after, after);
      if (after.queue.length || after.prompt) numberPrompt(before, after, this.newPromptId(after.id));
      if (before) events.push(...characterEvents(before, after));
      else events.push({ type: 'character.added', audience: 'keeper', added: after, index: index++ });
    }
    return events;
  }

  private chart(character: Character, seen: Seen): void {
    const subject = seen === character ? character : { ...character, mind: seen.mind };
    const { value } = this.system.gauge(new StepTurn(this, subject, this.setting.clock));
    if (seen.course.at(-1) !== value) seen.course = [...seen.course.slice(1 - COURSE_LENGTH), value];
  }
}
