import type { Settings, Values, Viewer } from '@brink/events';
import { Solo } from '../../testing/solo.ts';

export const EDITIONS = ['coc6', 'coc7'] as const;
export type EditionId = (typeof EDITIONS)[number];

const SIXTY = { coc6: { pow: 12, int: 12 }, coc7: { pow: 60, int: 60 } };

export const sheetIn = (edition: EditionId, sheet: Values = {}) => ({ ...SIXTY[edition], ...sheet });

/** SAN 60 and a 60% chance of understanding, unless the sheet says otherwise. */
export class Investigator extends Solo {
  constructor(edition: EditionId, sheet: Values = {}, houseRules: Values = {}) {
    super(edition, sheetIn(edition, sheet), houseRules);
  }

  face(loss: string, horror: Values = {}) {
    return this.call({ name: 'Ghoul', loss, ...horror });
  }

  /** Takes each loss with no Sanity roll. */
  lose(...amounts: number[]) {
    for (const amount of amounts) this.face(`${amount}`);
    return this;
  }

  configure(settings: Partial<Settings>) {
    this.table.run({ type: 'table.configure', settings });
    return this;
  }

  /** The facts of the last entry, in words. */
  told(viewer?: Viewer) {
    return this.table.lines(viewer).flatMap((line) => (line.kind === 'note' ? [line.text] : []));
  }

  /** Cancels every choice in the Keeper's own list. */
  skipAll() {
    for (const { id } of this.asides) this.table.run({ type: 'prompt.cancel', character: 'ada', prompt: id });
    return this;
  }

  /** Lets the server roll whatever is still owed. */
  settle() {
    if (this.prompt) this.table.run({ type: 'prompt.auto', targets: ['ada'] });
    return this;
  }
}
