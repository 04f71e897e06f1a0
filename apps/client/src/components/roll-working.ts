import type { Die, RollLine, Target } from '@brink/events';
import { signed } from '@brink/rules/words';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { bold } from './bold.ts';
import { countedDie, sum } from './counted-dice.ts';
import { drawDie } from './dice-shapes.ts';
import { dieName } from './prompt-wording.ts';
import { t } from './text.ts';
import { toneSign, toneStyles } from './tone-signs.ts';

function needs({ value, passes, label: name = '' }: Target): unknown {
  return t.rich(name ? 'ui.roll.needs-named' : 'ui.roll.needs', { value, passes, name, b: bold });
}

/** In words, for a screen reader and a tooltip. */
function describeDie(thrown: Die & { faces: number[] }, shown: string[], spare: boolean): string {
  const die = dieName(thrown);
  if (shown.length < 2) return t(spare ? 'ui.roll.die-spare' : 'ui.roll.die', { die, faces: shown[0] ?? '' });
  const faces = shown.reduce((earlier, next) => t('ui.roll.aced-faces', { earlier, next }));
  return t(spare ? 'ui.roll.die-aced-spare' : 'ui.roll.die-aced', { die, faces, total: sum(thrown.faces) });
}

/** A roll with its working, sized by the surrounding text; `--die` sets the size of the dice. */
@customElement('brink-roll')
export class RollWorking extends LitElement {
  static override styles = [
    toneStyles,
    css`
      :host {
        display: block;
      }
      .roll,
      .working,
      .die {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.15em 0.55em;
        overflow-wrap: anywhere;
      }
      .die {
        gap: 0.1em;
      }
      .label,
      small {
        color: var(--paper-dim);
      }
      small {
        font-size: 0.85em;
      }
      small b {
        color: var(--paper);
      }
      .thrown {
        display: grid;
        width: var(--die, 1.9em);
        height: var(--die, 1.9em);
      }
      .thrown svg {
        grid-area: 1 / 1;
        width: 100%;
        overflow: visible;
      }
      .outline {
        fill: var(--paper);
        stroke: var(--brass);
        stroke-width: 1.5;
        stroke-linejoin: round;
      }
      .facets {
        fill: none;
        stroke: var(--brass);
        stroke-width: 0.7;
        opacity: 0.55;
      }
      text {
        fill: var(--on-paper);
        font-weight: 600;
        text-anchor: middle;
      }
      .aced .outline {
        fill: var(--brass-bright);
      }
      .spare .outline {
        fill: none;
        stroke: var(--paper-dim);
        stroke-dasharray: 3 2.5;
      }
      .spare text {
        fill: var(--paper-dim);
      }
      .spare .facets {
        display: none;
      }
      .total {
        font-size: 1.2em;
      }
      .outcome {
        font-weight: 600;
      }
      .mark {
        padding: 0 0.4em;
        border: 1px solid;
        border-radius: 0.2em;
      }
      @media (prefers-reduced-motion: no-preference) {
        :host(:not([still])) .body {
          animation: tumble 0.55s cubic-bezier(0.15, 0.7, 0.3, 1);
        }
        :host(:not([still])) .die:nth-child(even) .body {
          --turn: 250deg;
        }
      }
      @keyframes tumble {
        from {
          transform: rotate(var(--turn, -310deg)) scale(1.3);
        }
      }
    `,
  ];

  @property({ attribute: false }) line?: RollLine;
  /** The dice lie where they fell, as in a log. */
  @property({ type: Boolean, reflect: true }) still = false;

  override render(): TemplateResult | typeof nothing {
    if (!this.line) return nothing;
    const { label, outcome, tone, entered, again, supplied } = this.line;
    return html`<div class="roll" part="roll">
      <span class="label" part="label">${label}</span>
      ${this.working(this.line)}
      <span class="outcome ${tone}" part="outcome">${toneSign(tone)} ${outcome}</span>
      ${entered ? html`<small class="mark">${t('ui.roll.real-dice')}</small>` : nothing}
      ${again ? html`<small class="mark">${t('ui.roll.again')}</small>` : nothing}
      ${supplied ? html`<small class="mark">${t('ui.roll.supplied')}</small>` : nothing}
    </div>`;
  }

  private working(line: RollLine): TemplateResult | typeof nothing {
    const { dice, modifiers = [], total, target } = line;
    if (!dice) return nothing;
    const faces = dice.flatMap((die) => die.faces);
    const obvious = faces.length === 1 && faces[0] === total && modifiers.length === 0;
    return html`<span class="working" part="working">
      ${keyed(`${line.label} ${faces.join()}`, this.dice(line))}
      ${modifiers.map(({ value, cause }) => html`<small><b>${signed(value)}</b> ${cause}</small>`)}
      ${obvious ? nothing : html`<b class="total">= ${`${total}`.replace('-', '−')}</b>`}
      ${target ? html`<small>${needs(target)}</small>` : nothing}
    </span>`;
  }

  private dice(line: RollLine): TemplateResult[] {
    const counted = countedDie(line);
    const offersTens = line.reading === 'bonus' || line.reading === 'penalty';
    return (line.dice ?? []).map((die, index) => {
      const { sides, faces, subtracted } = die;
      const spare = counted !== null && counted !== index;
      const shown = faces.map((face) => (offersTens && index > 0 ? `${face % 10}0` : `${face}`));
      const told = describeDie(die, shown, spare);
      return html`<span class="die ${spare ? 'spare' : ''}" role="img" aria-label=${told} title=${told}>
        ${subtracted ? '−' : nothing}
        ${shown.map((face, throws) => {
          const acing = throws < shown.length - 1;
          return html`<span class="thrown ${acing ? 'aced' : ''}">${drawDie(sides, face)}</span
            >${acing ? html`<small>${t('ui.roll.ace')}</small>` : nothing}`;
        })}
      </span>`;
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'brink-roll': RollWorking;
  }
}
