import { Refusal } from '../basics/refusal.js';
import type { Action, Change } from '../model/action.js';
import { patchBack, patched } from '../model/board-patch.js';
import type { Character } from '../model/character.js';
import type { Deed } from '../model/deed.js';
import { clearanceOf, isCovert } from '../secrecy/actions.js';
import { audienceOf } from '../secrecy/audience.js';
import { reopen } from './gathering.js';
import { requireGm, requireSelfService } from './rights.js';
import type { Session } from './session.js';

/** A record as it is now, and how to put back what a change says that it was. */
interface Restoration {
  version: string | undefined;
  /** Gives the change that would take the restoring back. */
  restore: () => Change;
  /** What to say if its version is not the one expected, and what stands in the way even if it is. */
  changed: string;
  obstacle?: string | false;
}

type ChangeOf<Type> = Extract<Change, { type: Type }>;

function encounterRestoration(
  { store, table }: Session,
  { channelId, before, patch }: ChangeOf<'encounter'>,
): Restoration {
  const { board = [], ...now } = store.encounters.at(table.id, channelId) ?? {};
  const header = 'id' in now ? now : undefined;
  return {
    version: header?.version,
    changed: 'the encounter has changed since',
    obstacle:
      header !== undefined &&
      header.id === header.version &&
      store.encounters.hasTries(header.id) &&
      'a cleric has since made an attempt in the new encounter',
    restore() {
      const restored = patched(board, patch);
      store.encounters.save(table.id, channelId, before && { ...before, board: restored });
      return { type: 'encounter', channelId, patch: patchBack(restored, board), ...(header && { before: header }) };
    },
  };
}

function lurkersRestoration({ store, table }: Session, { channelId, before, patch }: ChangeOf<'lurkers'>): Restoration {
  const { groups = [], version } = store.encounters.lurkersAt(table.id, channelId) ?? {};
  return {
    version,
    changed: 'the encounter has changed since',
    restore() {
      const restored = patched(groups, patch);
      store.encounters.saveLurkers(table.id, channelId, before && { ...before, groups: restored });
      return {
        type: 'lurkers',
        channelId,
        patch: patchBack(restored, groups),
        ...(version !== undefined && { before: { version } }),
      };
    },
  };
}

function characterRestoration(session: Session, change: ChangeOf<'uses' | 'tries'>, character: Character): Restoration {
  const { characters, encounters } = session.store;
  const changed = `the uses of ${character.name} have changed since`;
  if (change.type === 'tries') {
    const { before, ...key } = change;
    const now = encounters.triesOf(character.id, key.encounterId);
    const restore = (): Change => {
      encounters.saveTries(character.id, key.encounterId, before);
      return { ...key, ...(now && { before: now }) };
    };
    return { version: now?.version, changed, restore };
  }
  const { spent, spentAt, version } = character;
  const { before } = change;
  return {
    version,
    changed,
    obstacle: spentAt < session.dayStart && 'a new day has begun since',
    restore() {
      // The clock may have been set since, and would take uses that were spent before it for given back.
      const wouldLapse = before.spent > 0 && before.spentAt < session.dayStart;
      characters.setUses(character.id, wouldLapse ? { ...before, spentAt } : before);
      return { ...change, before: { spent, spentAt, version } };
    },
  };
}

/** Undefined for a character who has since been deleted. */
function restorationOf(session: Session, change: Change): Restoration | undefined {
  if (change.type === 'encounter') return encounterRestoration(session, change);
  if (change.type === 'lurkers') return lurkersRestoration(session, change);
  const character = session.store.characters.byId(session.table.id, change.characterId);
  return character && characterRestoration(session, change, character);
}

/** A change, with the version that its record must still have for it to be taken back. */
interface Guarded {
  change: Change;
  version: string | undefined;
}

/** Puts back every record that still exists, or refuses. Gives what would take that back in turn. */
function restoreAll(session: Session, guarded: readonly Guarded[]): Guarded[] {
  const due = guarded.flatMap(({ change, version }) => {
    const restoration = restorationOf(session, change);
    const cause = restoration && (restoration.version === version ? restoration.obstacle : restoration.changed);
    if (cause) throw new Refusal(`That cannot be undone: ${cause}. A GM can set things right by hand.`);
    return restoration ? { restoration, restored: change.before?.version } : [];
  });
  return due.map(({ restoration, restored }) => ({ change: restoration.restore(), version: restored }));
}

const charactersIn = (guarded: readonly Guarded[]): number[] =>
  guarded.flatMap(({ change }) => ('characterId' in change ? change.characterId : []));

function takeBack(
  session: Session,
  action: Action,
  status: 'undone' | 'unseen',
): { changes: Change[]; redo: Guarded[] } {
  const changes = session.store.log.changesOf(action.id);
  if (!changes) throw new Refusal(action.status === 'stands' ? 'That cannot be undone.' : 'That was already undone.');
  const redo = restoreAll(
    session,
    changes.map((change) => ({ change, version: action.interactionId })),
  );
  session.store.log.markTakenBack(action.id, status, charactersIn(redo));
  return { changes, redo };
}

/** What it takes to put an undone action back. Needed only until the undo's own reply is delivered, so never stored. */
const redos = new WeakMap<Action, ReturnType<typeof takeBack>>();

const PLAYERS_MAY_UNDO: readonly Deed['type'][] = ['attempt', 'rest', 'start', 'next'];

/** The channel's latest action, or the one that a button names. A player's is their own latest, of those that they know of. */
export function undoAction(session: Session, actionId?: number): Action {
  const { store, table, origin } = session;
  requireSelfService(session, 'undo');
  const latest = store.log.latestUndoable(table.id, origin.channel.id, clearanceOf(audienceOf(session, 'private')));
  const action = actionId === undefined ? latest : store.log.atTable(table.id, actionId);
  if (!action) throw new Refusal('There is no turn, rest or board change to undo in this channel.');
  if (action.memberId !== session.memberId) requireGm(session, "undo that, which is somebody else's");
  if (action.id !== latest?.id && action.status === 'stands')
    requireGm(session, 'undo an action that others have followed');
  const { deed } = action;
  if (!PLAYERS_MAY_UNDO.includes(deed.type) || (deed.type === 'attempt' && deed.secret))
    requireGm(session, 'undo that');

  const taken = takeBack(session, action, 'undone');
  redos.set(
    session.record({ type: 'undo', actionId: action.id }, charactersIn(taken.redo), 'final', isCovert(deed)),
    taken,
  );
  return action;
}

/** Takes back an action whose reply Discord refused, or refuses as `/undo` would. */
export function retract(session: Session, action: Action): void {
  const { deed } = action;
  const undone = redos.get(action);
  if (undone && deed.type === 'undo') {
    restoreAll(session, undone.redo);
    session.store.log.markStanding(deed.actionId, undone.changes);
    session.store.log.markTakenBack(action.id, 'unseen', []);
    return;
  }
  takeBack(session, action, 'unseen');
  if (deed.type === 'attempt' && deed.gatheringId) reopen(session, deed.gatheringId);
}
