import type {
  Ack,
  CharacterView,
  Draft,
  HistoryCommand,
  Offer,
  Refused,
  RollLine,
  SystemInfo,
  Values,
} from '@brink/events';
import { TableConnection } from '../connection/table-connection.ts';
import type { Page } from '../shell/page.ts';
import { announce } from '../components/toast.ts';
import { spokenNews, undoOfLast } from './log/actions.ts';
import { idsOf, owing } from './party/roster.ts';
import { exposedBy, exposureWarning } from './secrets.ts';
import { t } from './text.ts';
import type { Passage } from './time/passing.ts';

export interface Question {
  heading: string;
  text: string;
  /** Labels by id. The first is the one offered most plainly. Cancelling is always possible. */
  answers: Record<string, string>;
  dangerous?: boolean;
}

/** What the console can lay over the table. panels.ts draws each. */
export type Panel =
  | { kind: 'add' | 'time' | 'downtime' | 'seats' | 'settings' | 'notes' | 'files' | 'menu' | 'shortcuts' }
  | { kind: 'party-action' | 'calendar' }
  | { kind: 'passage'; passage: Passage; auto: boolean; passed?: () => void }
  | { kind: 'library'; pick(horror: Values): void }
  | { kind: 'character' | 'prompt'; character: string }
  | { kind: 'aside'; character: string; aside: string }
  | { kind: 'whisper'; seat?: string }
  | { kind: 'amend'; command: Draft<HistoryCommand>; line?: RollLine }
  | { kind: 'question'; question: Question; answered(answer: string | null): void };

const HELD_BACK: Refused = {
  ok: false,
  error: { code: 'barred', message: t('keeper.secrets.held-back') },
};

const canHide = (
  draft: Draft,
): draft is Extract<Draft, { type: 'horror.call' | 'character.act' | 'party.act' }> =>
  draft.type === 'horror.call' || draft.type === 'character.act' || draft.type === 'party.act';

/** The Keeper's connection, with the panels that are open. Every command passes its check for secrets. */
export class Desk extends TableConnection {
  info: SystemInfo | null = null;
  panels: Panel[] = [];
  private readonly cleared = new WeakSet<Draft>();
  private readonly offers = new WeakMap<Draft, Offer>();

  constructor(private readonly owner: Page) {
    super(owner, { log: true, onUpdate: (update) => announce(spokenNews(update)) });
  }

  open(panel: Panel): void {
    this.panels = [...this.panels, panel];
    this.owner.requestUpdate();
  }

  /** Has an open panel show another character. */
  turn(panel: Extract<Panel, { character: string }>, character: string): void {
    panel.character = character;
    this.owner.requestUpdate();
  }

  /** Closes `panel`, or else the one on top. */
  close(panel = this.panels.at(-1)): void {
    this.panels = this.panels.filter((other) => other !== panel);
    if (panel?.kind === 'question') panel.answered(null);
    this.owner.requestUpdate();
  }

  /** Resolves with the id of the answer given, or null. */
  ask(question: Question): Promise<string | null> {
    return new Promise((answered) => this.open({ kind: 'question', question, answered }));
  }

  /** Plays out whatever is owed, by everyone or by the Extras alone. */
  rollFor(who: 'all' | 'extras'): void {
    const targets = owing(this.view?.characters ?? []).filter(({ card }) => who === 'all' || card.minor);
    if (targets.length) void this.attempt({ type: 'prompt.auto', targets: idsOf(targets) });
  }

  /** Tells the check for secrets what kind of action `draft` takes. */
  noteOffer(draft: Draft, offer: Offer): void {
    this.offers.set(draft, offer);
  }

  undo(): void {
    // With no action among the entries loaded, the server finds the last one, and the preview names it.
    this.open({ kind: 'amend', command: undoOfLast(this.log.entries) ?? { type: 'history.undo' } });
  }

  redo(): void {
    this.open({ kind: 'amend', command: { type: 'history.redo', seq: this.view?.redo ?? undefined } });
  }

  override async send(draft: Draft): Promise<Ack> {
    const safe = this.exposedBy(draft).length ? await this.clear(draft) : draft;
    return safe ? super.send(safe) : HELD_BACK;
  }

  override async attempt(draft: Draft): Promise<boolean> {
    const safe = this.exposedBy(draft).length ? await this.clear(draft) : draft;
    return safe ? super.attempt(safe) : false;
  }

  private exposedBy(draft: Draft): CharacterView[] {
    return this.cleared.has(draft)
      ? []
      : exposedBy(draft, this.view?.characters ?? [], this.offers.get(draft));
  }

  /** Returns what the Keeper, once warned, still wants sent. */
  private async clear(draft: Draft): Promise<Draft | null> {
    const goAhead = t('keeper.secrets.go-ahead');
    const answer = await this.ask({
      heading: t('keeper.secrets.heading'),
      text: exposureWarning(this.exposedBy(draft)),
      answers: canHide(draft) ? { hide: t('keeper.secrets.hide'), goAhead } : { goAhead },
    });
    if (!answer) return null;
    const safe: Draft = answer === 'hide' && canHide(draft) ? { ...draft, visibility: 'keeper' } : draft;
    this.cleared.add(safe);
    return safe;
  }
}
