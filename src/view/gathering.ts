import { Refusal, valueOrRefusal } from '../basics/refusal.js';
import type { Character } from '../model/character.js';
import type { Batch } from '../model/deed.js';
import type { Gathering } from '../model/gathering.js';
import { takeAim } from '../table/aim.js';
import { clericOf } from '../table/clerics.js';
import { gathered, readGatheringTarget } from '../table/gathering.js';
import type { Session } from '../table/session.js';
import { joinHidden } from './attempt.js';
import { memberName } from './names.js';
import { type OddsView, viewOdds } from './odds.js';

export interface GatheringView {
  caller: string;
  effect: Gathering['effect'];
  characters: Character[];
  foes: Batch[];
  /** As things stand; absent until somebody has joined. */
  odds?: OddsView;
  /** Why it could not be resolved as things stand. */
  obstacle?: string;
}

/** A gathering card is public, so this is always the players' view. */
export function viewGathering(session: Session, gathering: Gathering): GatheringView {
  const { book } = session;
  const characters = gathered(session, gathering);
  const standing = valueOrRefusal(() => {
    const aimed = readGatheringTarget(session, gathering);
    const foes = joinHidden(aimed.map(({ creature: { name, plural }, count }) => ({ name, plural, count })));
    const clerics = characters.map((character) => clericOf(session, character));
    return clerics.length === 0
      ? { foes }
      : { foes, odds: viewOdds(book, clerics, takeAim(book, clerics, aimed), 'players') };
  });
  return {
    caller: memberName(session, gathering.callerId),
    effect: gathering.effect,
    characters,
    ...(standing instanceof Refusal ? { foes: [], obstacle: standing.message } : standing),
  };
}
