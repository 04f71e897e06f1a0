import { html, type TemplateResult } from 'lit';
import { typedIn } from '../components/input-events.ts';
import { icon } from '../design/icons.ts';
import { type Playhead, SPEEDS } from './playhead.ts';
import { t } from './text.ts';

function toggle(playhead: Playhead, start: number): void {
  if (playhead.playing) playhead.pause();
  else void playhead.play(start);
}

/** Step, play and speed. Playing at the end begins again from `start`. */
export function transport(playhead: Playhead, start: number): TemplateResult {
  const { playing, speed } = playhead;
  return html`<div class="transport">
    <button
      data-repeats
      aria-label=${t('replay.step-back')}
      title=${t('replay.step-back.hint')}
      @click=${() => playhead.step('before')}
    >
      ${icon('back')}
    </button>
    <button
      class="primary"
      aria-label=${playing ? t('replay.pause') : t('replay.play')}
      title=${t('replay.play.hint')}
      @click=${() => toggle(playhead, start)}
    >
      ${icon(playing ? 'pause' : 'play')}
    </button>
    <button
      data-repeats
      aria-label=${t('replay.step-on')}
      title=${t('replay.step-on.hint')}
      @click=${() => playhead.step('after')}
    >
      ${icon('forward')}
    </button>
    <select
      aria-label=${t('replay.speed.label')}
      @change=${(event: Event) => playhead.setSpeed(Number(typedIn(event)))}
    >
      ${SPEEDS.map((each) => html`<option value=${each} ?selected=${each === speed}>${t('replay.speed', { speed: each })}</option>`)}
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
