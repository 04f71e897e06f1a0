import { html, type TemplateResult } from 'lit';

const ring = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18Z';
const eye = 'M2 12Q12 1 22 12Q12 23 2 12ZM12 8q3 4 0 8q-3-4 0-8Z';

/** Strokes on a 24-unit grid. */
const PATHS = {
  archive: 'M3 5h18v4H3ZM5 9v11h14V9M10 13h4',
  back: 'M15 5l-7 7l7 7',
  book: 'M12 6Q8 3 3 5v14q5-2 9 1q4-3 9-1V5q-5-2-9 1v14',
  check: 'M4 13l5 5L20 6',
  clock: `${ring}M12 7v5l3 3`,
  close: 'M5 5l14 14M19 5L5 19',
  copy: 'M9 9h11v11H9ZM5 15H4V4h11v1',
  die: 'M12 2l9 5v10l-9 5l-9-5V7ZM12 7l5 9H7ZM12 2v5M21 17l-4-1M3 17l4-1',
  down: 'M5 9l7 7l7-7',
  download: 'M12 3v12M7 10l5 5l5-5M4 20h16',
  edit: 'M4 20l1-5L16 4l4 4L9 19ZM14 6l4 4',
  erase: 'M8 5h13v14H8l-6-7ZM11 9l6 6M17 9l-6 6',
  eye,
  forward: 'M9 5l7 7l-7 7',
  hand: 'M4 4h16v16H4ZM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  hidden: `${eye}M4 21L20 3`,
  hourglass: 'M6 3h12M6 21h12M7 3q0 6 5 9q-5 3-5 9M17 3q0 6-5 9q5 3 5 9',
  key: 'M7 12a4 4 0 1 0 0 8a4 4 0 0 0 0-8ZM10 13L20 3M17 6l3 3M14 9l2 2',
  menu: 'M4 7h16M4 12h16M4 17h16',
  minus: 'M5 12h14',
  moon: 'M20 14A8.5 8.5 0 1 1 10 3.5A7 7 0 0 0 20 14Z',
  more: 'M4 12a1 1 0 1 0 2 0a1 1 0 0 0-2 0M11 12a1 1 0 1 0 2 0a1 1 0 0 0-2 0M18 12a1 1 0 1 0 2 0a1 1 0 0 0-2 0',
  pause: 'M8 5v14M16 5v14',
  person: 'M12 3a4 4 0 1 0 0 8a4 4 0 0 0 0-8ZM4 21q1-7 8-7t8 7',
  phone: 'M7 2h10v20H7ZM11 18h2',
  play: 'M7 4l13 8l-13 8Z',
  plus: 'M12 5v14M5 12h14',
  redo: 'M15 4l5 5l-5 5M20 9H9a5.5 5.5 0 0 0 0 11h5',
  screen: 'M3 4h18v12H3ZM8 20h8M12 16v4',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  undo: 'M9 4L4 9l5 5M4 9h11a5.5 5.5 0 0 1 0 11h-5',
  upload: 'M12 15V3M7 8l5-5l5 5M4 20h16',
  warning: 'M12 3l10 18H2ZM12 10v5M12 18h.1',
  whisper: 'M3 5h18v14H3ZM3 5l9 8l9-8',
};

export type IconName = keyof typeof PATHS;

/** Decoration only: put words, or an `aria-label`, beside it. */
export function icon(name: IconName): TemplateResult {
  return html`<svg
    class="icon"
    viewBox="0 0 24 24"
    fill="none"
    stroke="currentColor"
    stroke-width="1.5"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d=${PATHS[name]} />
  </svg>`;
}
