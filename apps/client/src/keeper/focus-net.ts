import type { ReactiveController } from 'lit';

const PLACES = 'section, dialog';

/** The places round the focused element, innermost first, through shadow roots and slots. */
function placesRoundFocus(): HTMLElement[] {
  let node = document.activeElement;
  while (node?.shadowRoot?.activeElement) node = node.shadowRoot.activeElement;
  const places: HTMLElement[] = [];
  for (; node; node = node.assignedSlot ?? node.parentElement ?? (node.getRootNode() as ShadowRoot).host)
    if (node instanceof HTMLElement && node.matches(PLACES)) places.push(node);
  return places;
}

const isLost = (): boolean => document.activeElement === document.body;

/** Catches the focus when what held it goes from the page, and gives it to the nearest place that is still there. */
export class FocusNet implements ReactiveController {
  private onPage: HTMLElement[] = [];
  private inDialog: HTMLElement[] = [];

  /** `lastResorts` take the focus when none of the places round it can. */
  constructor(
    host: HTMLElement,
    private readonly lastResorts: () => Iterable<HTMLElement>,
  ) {
    for (const type of ['click', 'keydown'])
      host.addEventListener(type, () => this.note(), { capture: true });
  }

  hostUpdated(): void {
    // The host's parts draw after it, and a browser takes the focus from a disabled button later still.
    requestAnimationFrame(() => setTimeout(() => this.catch()));
  }

  private note(): void {
    const places = placesRoundFocus();
    if (places.some((place) => place.matches('dialog'))) this.inDialog = places;
    else [this.onPage, this.inDialog] = [places, []];
  }

  private catch(): void {
    const places = [...this.inDialog, ...this.onPage];
    if (!places.length) return;
    for (const place of [...places, ...this.lastResorts()]) {
      if (!isLost()) return;
      if (!place.hasAttribute('tabindex')) place.tabIndex = -1;
      place.focus({ preventScroll: true });
    }
  }
}
