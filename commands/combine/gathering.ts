// The gathering card's controls. The gathering itself knows when it is over, so none of them is used up by a click.

import { gatheringReply } from '../../src/cards/gathering.js';
import { publicly } from '../../src/cards/markdown.js';
import { clericPhrase } from '../../src/cards/phrases.js';
import { MENU_OPTIONS, type Menu, type Reply } from '../../src/cards/reply.js';
import { type StepFor, step } from '../../src/chat/command.js';
import type { Character } from '../../src/store/characters.js';
import type { Gathering } from '../../src/store/gatherings.js';
import { addClerics, cancel, join, leave, openGathering, resolve } from '../../src/table/gathering.js';
import type { Session } from '../../src/table/session.js';
import { clip, rank } from '../../src/text/words.js';
import { viewGathering } from '../../src/view/gathering.js';
import { attempting } from '../shared/attempts.js';

const LONGEST_LABEL = 100;

const gatheringStep = (
  name: string,
  run: (session: Session, gathering: Gathering, ids: number[]) => Reply,
): StepFor<string> =>
  step({
    name: `gathering: ${name}`,
    once: false,
    inPlace: true,
    run: (session, id, picked) => run(session, openGathering(session, id), picked.map(Number)),
  });

const joinStep = gatheringStep('join', (session, gathering) => gatheringCard(session, join(session, gathering)));

const leaveStep = gatheringStep('leave', (session, gathering) => gatheringCard(session, leave(session, gathering)));

const addStep = gatheringStep('add', (session, gathering, ids) =>
  gatheringCard(session, addClerics(session, gathering, ids)),
);

const resolveStep = gatheringStep('resolve', (session, gathering) =>
  attempting(session, () => resolve(session, gathering)),
);

const cancelStep = gatheringStep('cancel', (session, gathering) => {
  cancel(session, gathering);
  return publicly(`${session.origin.caller.name} cancelled the call for combined faith. Nothing was spent.`);
});

export const GATHERING_STEPS = [joinStep, leaveStep, addStep, resolveStep, cancelStep];

const optionOf = (character: Character): Menu['options'][number] => ({
  label: clip(clericPhrase(character.name, rank(character)), LONGEST_LABEL),
  value: `${character.id}`,
});

export function gatheringCard(session: Session, gathering: Gathering): Reply {
  const { id, characterIds } = gathering;
  const others = session.store.characters.atTable(session.table.id).filter((each) => !characterIds.includes(each.id));
  const placeholder = `GM: add clerics${others.length > MENU_OPTIONS ? ` (the first ${MENU_OPTIONS})` : ''}`;
  return {
    ...gatheringReply(viewGathering(session, gathering)),
    controls: [
      joinStep.button('Join', id, 'primary'),
      leaveStep.button('Leave', id),
      resolveStep.button('Resolve', id, 'primary'),
      cancelStep.button('Cancel', id, 'danger'),
      ...(others.length > 0 ? [addStep.menu(placeholder, id, others.slice(0, MENU_OPTIONS).map(optionOf), true)] : []),
    ],
  };
}
