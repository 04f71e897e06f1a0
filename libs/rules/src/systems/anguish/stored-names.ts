// Minds hold these ids. Those that look like English are the ids of options, which bots and old logs name.

import type { Message } from '@brink/events';
import { horrorTitle } from '../../api/form.ts';
import { userText } from '../../words/catalogue.ts';
import { m } from './messages.ts';
import type { Stack } from './mind.ts';

export const FEARED = new Map([
  ['darkness', m('object.darkness')],
  ['deep water', m('object.deep-water')],
  ['closed spaces', m('object.closed-spaces')],
  ['the dead', m('object.dead')],
  ['mirrors', m('object.mirrors')],
  ['crowds', m('object.crowds')],
  ['the night sky', m('object.night-sky')],
  ['rats', m('object.rats')],
]);

export const TREASURED = new Map([
  ['a lucky coin', m('object.lucky-coin')],
  ['a photograph', m('object.photograph')],
  ['a pocket watch', m('object.pocket-watch')],
  ['a childhood toy', m('object.childhood-toy')],
  ['a companion', m('object.companion')],
  ['home', m('object.home')],
]);

export const FATES = new Map([
  ['Catatonic', m('fate.catatonic')],
  ['Speaks only of what was seen', m('fate.haunted')],
  ['Knows nobody', m('fate.knows-nobody')],
  ['Has fled into the night', m('fate.fled')],
]);

/** What brings madness, besides a horror. */
export const CAUSES = {
  flashback: 'anguish.cause.flashback',
  relapse: 'anguish.cause.relapse',
  treatment: 'anguish.cause.treatment',
};

const CAUSE_NAMES = new Map([
  [CAUSES.flashback, m('anguish.cause.flashback')],
  [CAUSES.relapse, m('anguish.cause.relapse')],
  [CAUSES.treatment, m('anguish.cause.treatment')],
]);

export const objectName = (object: string): Message =>
  FEARED.get(object) ?? TREASURED.get(object) ?? userText(object);

export const fateName = (fate: string): Message => FATES.get(fate) ?? userText(fate);

const causeName = (cause: string): Message => CAUSE_NAMES.get(cause) ?? horrorTitle(cause);

/** A horror's name often has a comma in it, which a list would blur. */
export function broughtOnBy(stacks: readonly Stack[]): Message | null {
  const causes = [...new Set(stacks.flatMap(({ cause }) => cause ?? []))].map(causeName);
  if (causes.length === 0) return null;
  return m('anguish.cause', {
    causes: causes.reduce((first, second) => m('anguish.causes', { first, second })),
  });
}
