import { html, type TemplateResult } from 'lit';
import { typedIn } from '../components/input-events.ts';
import { icon } from '../design/icons.ts';
import { type Playhead, SPEEDS } from './playhead.ts';

function toggle(playhead: Playhead, start: number): void {
  if (playhead.playing) playhead.pause();
  else void playhead.play(start);
}

/** Step, play and speed. Playing at the end begins again from `start`. */
export function transport(playhead: Playhead, start: number): TemplateResult {
  const { playing, speed } = playhead;
  return html`<div class="transport">
    <button aria-label="Step back" title="Step back (←)" @click=${() => playhead.step('before')}>
      ${icon('back')}
    </button>
    <button
      class="primary"
      aria-label=${playing ? 'Pause' : 'Play'}
      title="Play or pause (Space)"
      @click=${() => toggle(playhead, start)}
    >
      ${icon(playing ? 'pause' : 'play')}
    </button>
    <button aria-label="Step on" title="Step on (→)" @click=${() => playhead.step('after')}>
      ${icon('forward')}
    </button>
    <select aria-label="Speed" @change=${(event: Event) => playhead.setSpeed(Number(typedIn(event)))}>
      ${SPEEDS.map((each) => html`<option value=${each} ?selected=${each === speed}>${each}×</option>`)}
    </select>
  </div>`;
}

/** The arrows step and Space plays, unless the key already means something where the focus is. */
export function transportKey(playhead: Playhead, start: number, event: KeyboardEvent): void {
  const within = (selector: string): boolean =>
    event.composedPath().some((node) => node instanceof Element && node.matches(selector));
  if (
    event.defaultPrevented ||
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    within('input, select, dialog')
  )
    return;
  if (event.key === 'ArrowLeft') void playhead.step('before');
  else if (event.key === 'ArrowRight') void playhead.step('after');
  else if (event.key === ' ' && !within('button')) toggle(playhead, start);
  else return;
  event.preventDefault();
}
