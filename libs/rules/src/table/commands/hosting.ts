import { type AnyCommand, HostCommand, LIMITS } from '@brink/events';
import { Refusal } from '../../words/refusal.ts';
import { m } from '../messages.ts';
import { checkSeat, type Handler, seatAt } from './handler.ts';

const PERMANENT = new Set<string>(HostCommand.options.map(({ shape }) => shape.type.value));

/** What the server writes for itself can never be undone. */
export const isPermanent = ({ type }: AnyCommand): boolean => PERMANENT.has(type);

export const archive: Handler<'table.archive'> = (draft, { archived }) => {
  draft.announce('table', m(archived ? 'table.archived' : 'table.reopened'));
  draft.changes.push({ type: 'table.archived', archived });
};

export const takeSeat: Handler<'seat.take'> = (draft, { seat: id, name }) => {
  const { seats } = draft.state;
  if (seats.length >= LIMITS.seats)
    throw new Refusal('over_limit', m('refusal.seats', { most: LIMITS.seats }));
  if (seats.some((seat) => seat.id === id))
    throw new Refusal('already_exists', m('refusal.seat-taken', { id }));
  draft.announce('table', m('seat.taken', { player: name }));
  draft.changes.push({ type: 'seat.taken', seat: { id, name } });
};

export const revokeSeat: Handler<'seat.revoke'> = (draft, { seat }) => {
  draft.announce('table', m('seat.left', { player: seatAt(draft, seat).name }));
  draft.changes.push({ type: 'seat.revoked', seat });
};

export const reissueKey: Handler<'key.reissue'> = (draft, { role, seat }) => {
  if (role === 'player' && !seat) throw new Refusal('invalid', m('refusal.seat-required'));
  checkSeat(draft, seat);
  // The table screen shows the invitation, so it must hear of a new one.
  draft.announce(role === 'invite' ? 'table' : 'keeper', m(`key.${role}`));
};
