/** From lifting a finger to putting it down again. */
const GAP_MS = 350;
/** How far a finger strays between the two. The middles of neighbouring buttons are further apart. */
const REACH_PX = 30;

interface Tap {
  x: number;
  y: number;
  time: number;
  target: EventTarget | undefined;
  /** The keypad or stepper that it fell on. */
  pad: EventTarget | undefined;
}

function tapOf(event: MouseEvent): Tap {
  const path = event.composedPath();
  const pad = path.find((node) => node instanceof Element && node.hasAttribute('data-repeats'));
  return { x: event.clientX, y: event.clientY, time: event.timeStamp, target: path[0], pad };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes a double tap count once, on the whole page: its second half presses neither the same button nor whatever has
 * come under the finger. Keypads and steppers, where each tap is meant, are marked `data-repeats`.
 */
export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let touchedAt: number | undefined;
  let stray = false;

  // A mouse's clicks are counted by the system, at the speed that its user chose. Not every browser counts taps.
  const follows = (earlier: Tap, event: MouseEvent): boolean =>
    touchedAt === undefined
      ? event.detail > 1
      : touchedAt - earlier.time < GAP_MS &&
        Math.hypot(event.clientX - earlier.x, event.clientY - earlier.y) < REACH_PX;

  const touched = ({ pointerType, timeStamp }: PointerEvent): void => {
    touchedAt = pointerType === 'mouse' ? undefined : timeStamp;
  };

  // A finger's `mousedown` comes as it lifts, and never for a scroll.
  const pressed = (event: MouseEvent): void => {
    const tap = tapOf(event);
    stray = last !== undefined && follows(last, event) && !(tap.pad && tap.pad === last.pad);
    // On the same element it only selects a word. On another it would move the focus, or close a dialog.
    if (stray && tap.target !== last?.target) swallow(event);
    last = stray && last ? { ...last, time: tap.time } : tap;
    touchedAt = undefined;
  };

  const clicked = (event: MouseEvent): void => {
    // A key's click has no count.
    if (stray && event.detail > 0) swallow(event);
    stray = false;
  };

  addEventListener('pointerdown', touched, { capture: true, passive: true });
  addEventListener('mousedown', pressed, { capture: true });
  addEventListener('click', clicked, { capture: true });
}
