import { Refusal } from '../basics/refusal.js';
import type { Reply } from '../cards/reply.js';
import { DAYS_KEPT } from '../table/retention.js';
import type { Session } from '../table/session.js';
import type { Reaction } from './command.js';
import { type Answer, type ClickRequest, readControlId } from './request.js';

const stale = (cause: string): Refusal => new Refusal(`That control ${cause}. Run the command again for a fresh one.`);

/** Stores what a reply's controls do. Those of a private reply are the caller's alone. */
export function saveControls({ store, origin, table, now }: Session, { controls = [], isPrivate }: Reply): void {
  if (controls.length === 0) return;
  const set = {
    tableId: table.id,
    userId: isPrivate ? origin.caller.id : null,
    calls: controls.map(({ call }) => call),
  };
  store.controls.add(origin.interactionId, origin.server.id, now, set);
}

export function answerClick(
  session: Session,
  reactions: ReadonlyMap<string, Reaction>,
  { controlId, picked }: ClickRequest,
): Answer {
  const { store, table, origin } = session;
  const { setId, place } = readControlId(controlId);
  const set = store.controls.byId(setId);
  const call = set?.calls[place];
  const reaction = call && reactions.get(call.reaction);
  if (!set || !call || !reaction)
    throw stale(`has expired, as all do after ${DAYS_KEPT.control} days, or a newer one replaced it`);
  if (set.tableId !== table.id) throw stale('belongs to another table');
  if ((set.userId ?? origin.caller.id) !== origin.caller.id) throw stale("is somebody else's");
  if (set.spent) throw stale('was already used, and acts only once');
  if (call.offered && (picked.length === 0 || picked.some((value) => !call.offered?.includes(value)))) {
    throw new Refusal('That was not one of the choices. Pick from the menu.');
  }
  if (reaction.once) store.controls.setSpent(setId, true);
  return { reply: reaction.run(session, call.state, [...new Set(picked)]), inPlace: reaction.inPlace };
}
