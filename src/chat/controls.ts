import type { Control, Reply } from '../cards/reply.js';
import type { ControlSet } from '../store/controls.js';
import type { Session } from '../table/session.js';
import type { IssuedControl, IssuedReply } from './request.js';
import { codeOf, LONGEST_VOUCHED, newReplyId, seal, vouched } from './seal.js';

/** Where a sealed control works: at this table, and for a private reply, in the caller's hands. */
export const scopeOf = ({ table, origin }: Session, reactionName: string, isPrivate: boolean): string =>
  JSON.stringify([reactionName, table.id, isPrivate && origin.caller.id]);

const storedId = (replyId: string, place: number): string => `${replyId}:${place}`;

export function readStoredId(id: string): { replyId: string; place: number } {
  const colon = id.lastIndexOf(':');
  return { replyId: id.slice(0, colon), place: Number(id.slice(colon + 1)) };
}

interface Spot {
  replyId: string;
  place: number;
  isPrivate: boolean;
}

function sealed(session: Session, control: Control, spot: Spot): IssuedControl | undefined {
  const { reaction, state } = control.call;
  const { keys } = session.store.controls;
  const isMenu = control.type === 'menu';
  if (isMenu && control.options.some(({ value }) => value.length > LONGEST_VOUCHED)) return undefined;
  const header = { reactionCode: codeOf(reaction), isMenu, ...spot };
  const id = seal(keys, header, scopeOf(session, reaction, spot.isPrivate), state);
  if (id === undefined) return undefined;
  if (!isMenu) return { id, ...control };
  const options = control.options.map((option) => ({ ...option, value: vouched(keys, id, option.value) }));
  return { ...control, id, options };
}

/** Gives each control its id. `toStore` has the calls that did not fit in theirs, and must be saved before the reply goes out. */
export function issueControls(session: Session, reply: Reply): { reply: IssuedReply; toStore?: ControlSet } {
  const { controls = [], isPrivate = false } = reply;
  if (controls.length === 0) return { reply: { ...reply, controls: [] } };
  const { origin, table, now } = session;
  const replyId = newReplyId(now);
  const small = controls.map((control, place) => sealed(session, control, { replyId, place, isPrivate }));
  const issued = controls.map((control, place) => small[place] ?? { ...control, id: storedId(replyId, place) });
  if (small.every(Boolean)) return { reply: { ...reply, controls: issued } };
  return {
    reply: { ...reply, controls: issued },
    toStore: {
      id: replyId,
      serverId: origin.server.id,
      tableId: table.id,
      userId: isPrivate ? origin.caller.id : null,
      at: now,
      calls: controls.map(({ call }, place) => (small[place] ? null : call)),
    },
  };
}
