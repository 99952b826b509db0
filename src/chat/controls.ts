import type { Control, Reply } from '../cards/reply.js';
import type { ControlKeys, ControlSet } from '../store/records/controls.js';
import type { Session } from '../table/session.js';
import type { IssuedControl, IssuedReply } from './request.js';
import type { Header } from './seal.js';
import { codeOf, fitsAnId, LONGEST_VOUCHED, newReplyId, seal, vouched } from './seal.js';

/** Where a sealed control works: at this table, and for a private reply, in the caller's hands. */
export const scopeOf = ({ table, origin }: Session, reactionName: string, isPrivate: boolean): string =>
  JSON.stringify([reactionName, table.id, isPrivate && origin.caller.id]);

const storedId = (replyId: string, place: number): string => `${replyId}:${place}`;

export function readStoredId(id: string): { replyId: string; place: number } {
  const colon = id.lastIndexOf(':');
  return { replyId: id.slice(0, colon), place: Number(id.slice(colon + 1)) };
}

const carriesItsCall = (control: Control): boolean =>
  fitsAnId(control.call.state) &&
  (control.type !== 'menu' || control.options.every(({ value }) => value.length <= LONGEST_VOUCHED));

function sealed(session: Session, keys: ControlKeys, control: Control, header: Header): IssuedControl {
  const { reaction, state } = control.call;
  const id = seal(keys, header, scopeOf(session, reaction, header.isPrivate), state);
  if (control.type !== 'menu') return { id, ...control };
  const options = control.options.map((option) => ({ ...option, value: vouched(keys, id, option.value) }));
  return { ...control, id, options };
}

export interface Issuing {
  /** Gives each control its id. It needs no database, and is far quicker when a whole shift's replies do it in a row. */
  issue: () => IssuedReply;
  /** The calls that do not fit in their ids, which must be saved before the reply goes out. */
  toStore?: ControlSet | undefined;
}

export function issuing(session: Session, reply: Reply): Issuing {
  const { controls = [], isPrivate = false } = reply;
  if (controls.length === 0) return { issue: () => ({ ...reply, controls: [] }) };
  const { store, origin, table, now } = session;
  const { keys } = store.controls;
  const replyId = newReplyId(now);
  const calls = controls.map((control) => (carriesItsCall(control) ? null : control.call));
  const issued = (control: Control, place: number): IssuedControl => {
    if (calls[place]) return { id: storedId(replyId, place), ...control };
    const reactionCode = codeOf(control.call.reaction);
    return sealed(session, keys, control, { replyId, reactionCode, place, isPrivate, isMenu: control.type === 'menu' });
  };
  const userId = isPrivate ? origin.caller.id : null;
  return {
    issue: () => ({ ...reply, controls: controls.map(issued) }),
    toStore: calls.some(Boolean)
      ? { id: replyId, serverId: origin.server.id, tableId: table.id, userId, at: now, calls }
      : undefined,
  };
}
