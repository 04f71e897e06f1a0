import { type AnyCommand, HostCommand, LIMITS } from '@brink/events';
import { Refusal } from '../../words/refusal.ts';
import { checkSeat, type Handler } from './handler.ts';

const PERMANENT = new Set<string>(HostCommand.options.map(({ shape }) => shape.type.value));

/** What the server writes for itself can never be undone. */
export const isPermanent = ({ type }: AnyCommand): boolean => PERMANENT.has(type);

export const archive: Handler<'table.archive'> = (draft, { archived }) => {
  draft.announce('table', archived ? 'The table is archived' : 'The table is open again');
  draft.events.push({ type: 'table.archived', audience: 'keeper', archived });
};

export const takeSeat: Handler<'seat.take'> = (draft, { seat: id, name }) => {
  const { seats } = draft.state;
  if (seats.length >= LIMITS.seats)
    throw new Refusal('over_limit', `A table has at most ${LIMITS.seats} seats.`);
  if (seats.some((seat) => seat.id === id)) throw new Refusal('already_exists', `seat: "${id}" is taken`);
  draft.announce('table', `${name} takes a seat`);
  draft.events.push({ type: 'seat.taken', audience: 'keeper', seat: { id, name } });
};

export const revokeSeat: Handler<'seat.revoke'> = (draft, { seat }) => {
  checkSeat(draft, seat);
  draft.announce('table', `${draft.state.seats.find(({ id }) => id === seat)?.name} leaves the table`);
  draft.events.push({ type: 'seat.revoked', audience: 'keeper', seat });
};

const LINKS = {
  keeper: "The Keeper's link",
  screen: "The screen's link",
  invite: 'The invitation',
  player: "A player's link",
};

export const reissueKey: Handler<'key.reissue'> = (draft, { role, seat }) => {
  if (role === 'player' && !seat) throw new Refusal('invalid', 'seat: is required');
  checkSeat(draft, seat);
  // The table screen shows the invitation, so it must hear of a new one.
  draft.announce(role === 'invite' ? 'table' : 'keeper', `${LINKS[role]} is reissued`);
};
