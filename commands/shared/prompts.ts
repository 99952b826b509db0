import { LIMITS } from '../../src/basics/limits.js';
import { privately } from '../../src/cards/markdown.js';
import { type Control, MENU_OPTIONS, type Menu, type Reply } from '../../src/cards/reply.js';
import { Offer, type Reaction, type ReactionTo, reaction } from '../../src/chat/command.js';
import { LevelNeeded } from '../../src/table/clerics.js';
import type { Session } from '../../src/table/session.js';
import { CountNeeded } from '../../src/table/targets.js';

type Run<Values> = (session: Session, values: Values) => Reply;

const numbered = (first: number, last: number, label: (number: number) => string): Menu['options'] =>
  Array.from({ length: last - first + 1 }, (_, place) => ({ label: label(first + place), value: `${first + place}` }));

/** Makes a handler ask for a missing level or count with a menu, and carry on from the answer. */
export function prompting<Values extends { target?: string }>(
  name: string,
  run: Run<Values>,
): { run: Run<Values>; reaction: Reaction } {
  const answer: ReactionTo<{ values: Values; foes?: string }> = reaction({
    name: `${name}: answer`,
    once: true,
    inPlace: false,
    run: (session, { values, foes }, [number]) =>
      asking(session, foes ? { ...values, target: `${number} ${foes}` } : { ...values, level: Number(number) }),
  });

  const asking: Run<Values> = (session, values) => {
    try {
      return run(session, values);
    } catch (error) {
      if (error instanceof CountNeeded) {
        const menu = answer.menu('How many?', { values, foes: error.foes }, numbered(1, MENU_OPTIONS, String));
        throw new Offer(error.message, [menu]);
      }
      if (!(error instanceof LevelNeeded)) throw error;
      const levels = (first: number, last: number): Menu =>
        answer.menu(
          `Level ${first} to ${last}`,
          { values },
          numbered(first, last, (level) => `Level ${level}`),
        );
      throw new Offer(error.message, [levels(1, LIMITS.level / 2), levels(LIMITS.level / 2 + 1, LIMITS.level)]);
    }
  };
  return { run: asking, reaction: answer };
}

export const cancelReaction = reaction<null>({
  name: 'cancel',
  once: true,
  inPlace: true,
  run: () => privately('Cancelled. Nothing was changed.'),
});

/** A private question, with the button that does it beside one that does not. */
export const confirmation = (question: Reply, confirm: Control): Reply => ({
  ...question,
  isPrivate: true,
  controls: [confirm, cancelReaction.button('Cancel', null)],
});
