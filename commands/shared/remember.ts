import type { Reply } from '../../src/cards/reply.js';
import { t } from '../../src/messages/message.js';
import type { Creature, CreatureName } from '../../src/model/creature.js';
import { byStat } from '../../src/rules/creature-stats.js';
import { givenUnder } from '../../src/rules/given-stats.js';
import { isNameless } from '../../src/rules/kinds.js';
import { trueName } from '../../src/rules/stats.js';
import { mayEditHouse } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { REMEMBER } from './control-factories.js';

const genderField = ({ gender }: CreatureName): object | undefined => gender && { gender };

/**
 * Adds the Remember button to a card, if the house lacks any of these creatures and the caller may edit the house. A
 * private card's creatures are remembered as secrets, since the players may not have heard of them.
 */
export function withRemember(session: Session, reply: Reply, creatures: readonly Creature[]): Reply {
  const { rules } = session.book;
  const unknownCreatures = creatures.filter(
    (each) =>
      !isNameless(each.truly ?? each) &&
      each.nature !== 'other' &&
      !each.species &&
      !session.book.creatures.exact(trueName(each)),
  );
  if (unknownCreatures.length === 0 || !mayEditHouse(session)) return reply;
  const state = unknownCreatures.map((each): [string, Record<string, string>] => [
    trueName(each),
    {
      ...byStat([...rules.procedure.stats, 'row'], (stat) => givenUnder(rules, each.stats[stat])),
      ...(each.nature === 'demon' && { kind: each.nature }),
      ...genderField(each.truly ?? each),
      ...(reply.isPrivate && { secret: 'yes' }),
    },
  ]);
  const { controls = [] } = reply;
  const button = REMEMBER.button(t('buttons.remember', { count: unknownCreatures.length }), state);
  const afterButtons = controls.findLastIndex(({ type }) => type === 'button') + 1;
  return { ...reply, controls: controls.toSpliced(afterButtons, 0, button) };
}
