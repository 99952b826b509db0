// The gathering card's controls. The gathering itself knows when it is over, so none of them is used up by a click.

import { clip } from '../../src/basics/words.js';
import { gatheringReply } from '../../src/cards/gathering.js';
import { publicly } from '../../src/cards/markdown.js';
import { clericPhrase } from '../../src/cards/phrases.js';
import { MENU_OPTIONS, type Menu, type Reply } from '../../src/cards/reply.js';
import { type ReactionTo, reaction } from '../../src/chat/command.js';
import type { Character } from '../../src/model/character.js';
import type { Gathering } from '../../src/model/gathering.js';
import { rankUnder } from '../../src/rules/classes.js';
import {
  addClerics,
  cancelGathering,
  joinGathering,
  leaveGathering,
  requireOpenGathering,
  resolveGathering,
} from '../../src/table/attempts/gathering.js';
import type { Session } from '../../src/table/session.js';
import { viewGathering } from '../../src/view/gathering.js';
import { attempting } from '../shared/attempts.js';

const LONGEST_LABEL = 100;

const gatheringReaction = (
  name: string,
  run: (session: Session, gathering: Gathering, ids: number[]) => Reply,
): ReactionTo<string> =>
  reaction({
    name: `gathering: ${name}`,
    once: false,
    inPlace: true,
    run: (session, id, picked) => run(session, requireOpenGathering(session, id), picked.map(Number)),
  });

const joinReaction = gatheringReaction('join', (session, gathering) =>
  gatheringCard(session, joinGathering(session, gathering)),
);

const leaveReaction = gatheringReaction('leave', (session, gathering) =>
  gatheringCard(session, leaveGathering(session, gathering)),
);

const addReaction = gatheringReaction('add', (session, gathering, ids) =>
  gatheringCard(session, addClerics(session, gathering, ids)),
);

const resolveReaction = gatheringReaction('resolve', (session, gathering) =>
  attempting(session, () => resolveGathering(session, gathering)),
);

const cancelReaction = gatheringReaction('cancel', (session, gathering) => {
  cancelGathering(session, gathering);
  return publicly(`${session.origin.caller.name} cancelled the call for combined faith. Nothing was spent.`);
});

export const GATHERING_REACTIONS = [joinReaction, leaveReaction, addReaction, resolveReaction, cancelReaction];

const optionOf = ({ book }: Session, character: Character): Menu['options'][number] => ({
  label: clip(clericPhrase(character.name, rankUnder(book.rules, character)), LONGEST_LABEL),
  value: `${character.id}`,
});

export function gatheringCard(session: Session, gathering: Gathering): Reply {
  const { id, characterIds } = gathering;
  const others = session.store.characters.atTable(session.table.id).filter((each) => !characterIds.includes(each.id));
  const placeholder = `GM: add clerics${others.length > MENU_OPTIONS ? ` (the first ${MENU_OPTIONS})` : ''}`;
  return {
    ...gatheringReply(viewGathering(session, gathering)),
    controls: [
      joinReaction.button('Join', id, 'primary'),
      leaveReaction.button('Leave', id),
      resolveReaction.button('Resolve', id, 'primary'),
      cancelReaction.button('Cancel', id, 'danger'),
      ...(others.length > 0
        ? [
            addReaction.menu(
              placeholder,
              id,
              others.slice(0, MENU_OPTIONS).map((each) => optionOf(session, each)),
              true,
            ),
          ]
        : []),
    ],
  };
}
