import { clip } from '../../src/basics/words.js';
import { attemptReply, isFirstCard } from '../../src/cards/attempt.js';
import { eventPhrase } from '../../src/cards/event-phrases.js';
import { type Control, LONGEST_NAME_IN_A_MENU, MENU_OPTIONS, type Reply } from '../../src/cards/reply.js';
import { Offer } from '../../src/chat/command.js';
import { tryAgainButton } from '../../src/chat/refusals.js';
import { lines, sentences } from '../../src/messages/compose.js';
import { t } from '../../src/messages/message.js';
import { nameText } from '../../src/rules/creature-names.js';
import { isSecretRoll } from '../../src/secrecy/actions.js';
import { audienceOf } from '../../src/secrecy/audience.js';
import type { Attempt } from '../../src/table/attempts/attempt.js';
import { isCallers } from '../../src/table/characters/characters.js';
import { OutOfUses } from '../../src/table/characters/uses.js';
import { currentEncounter, mayAdvanceRounds } from '../../src/table/encounters/encounter.js';
import { fightIdOf } from '../../src/table/encounters/identity.js';
import { hasSelfService } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { piecesIn, STANDING } from '../../src/table/targets/piece-filters.js';
import { type AttemptView, viewAttempt } from '../../src/view/attempt.js';
import { viewEvent } from '../../src/view/history.js';
import { newEncounterControl, nextRoundControl } from '../encounter/time.js';
import { penanceButton } from '../penance.js';
import { restControl, shortRestControl } from '../rest.js';
import { DETAILS, RESIST, SHOW_BOARD, UNDO } from './control-factories.js';
import { withRemember } from './remember.js';

/** The buttons that would bring a use back, if the caller may press them. */
function remedyControls(session: Session, { characters, per }: OutOfUses): Control[] {
  if (!per) return [];
  if (per !== 'round' && per !== 'encounter') {
    const mayRest =
      hasSelfService(session) && characters.every((character) => session.isGm || isCallers(session, character));
    const spent = characters.map(({ id, version }) => ({ id, version }));
    if (!mayRest) return [];
    if (per !== 'rest') return [restControl.button(t('buttons.rest'), spent, 'primary')];
    return [
      shortRestControl.button(t('buttons.shortRest'), spent, 'primary'),
      restControl.button(t('buttons.longRest'), spent),
    ];
  }
  const { encounter } = currentEncounter(session);
  // A new encounter clears the board, which may hold the very foes that the attempt is for.
  if (per === 'encounter' && piecesIn(encounter.board, STANDING).length > 0) return [];
  const [label, clickHandler] =
    per === 'round' ? [t('buttons.nextRound'), nextRoundControl] : [t('buttons.newEncounter'), newEncounterControl];
  return mayAdvanceRounds(session, encounter)
    ? [clickHandler.button(label, [fightIdOf(encounter), encounter.round], 'primary')]
    : [];
}

function outOfUsesOffer(session: Session, refusal: OutOfUses): Offer {
  const [only, ...others] = refusal.characters;
  const last = only && others.length === 0 ? session.store.log.lastCardOf(only.id) : undefined;
  const { penitent } = refusal;
  const controls = [
    ...(penitent && session.isGm ? [penanceButton(penitent.id)] : []),
    ...remedyControls(session, refusal),
  ];
  const text = lines(
    sentences(refusal.text, controls.length === 0 && !session.isGm && t('turn.askGm')),
    last && t('turn.lastAttempt', { event: eventPhrase(viewEvent(session, last, 'players')) }),
  );
  return new Offer(text, controls.length > 0 ? controls : [tryAgainButton()], true);
}

/** A button where one creature may use Legendary Resistance, and a menu where several may. */
export function resistControls(actionId: number, view: AttemptView): Control[] {
  const options = view.lines.flatMap((line) =>
    line.resisters.map(({ resister, number }) => ({
      label:
        number === undefined
          ? t('turn.resist.offBoard', { name: clip(nameText(line), LONGEST_NAME_IN_A_MENU), number: resister[1] + 1 })
          : sentences(clip(nameText(line), LONGEST_NAME_IN_A_MENU), `#${number}`),
      value: resister.join(' '),
    })),
  );
  const [only, ...others] = options;
  if (!only) return [];
  const label = t('buttons.legendaryResistance');
  return [
    others.length === 0
      ? RESIST.button(label, [actionId, only.value])
      : RESIST.menu(label, [actionId], options.slice(0, MENU_OPTIONS)),
  ];
}

type MoreControls = (actionId: number) => Control[];

function attemptCard(session: Session, attempt: Attempt, onFirstCard?: MoreControls): Reply {
  const { id, event } = attempt;
  const view = viewAttempt(session, attempt, audienceOf(session, isSecretRoll(event) ? 'private' : 'public'));
  const controls = [
    DETAILS.button(t('buttons.details'), id),
    UNDO.button(t('buttons.undo'), id),
    ...(view.lines.some(({ numbers }) => numbers) ? [SHOW_BOARD.button(t('buttons.board'), null)] : []),
    ...(onFirstCard && isFirstCard(view) ? onFirstCard(id) : []),
    ...event.clerics.flatMap(({ id }, index) =>
      id && view.clerics[index]?.uses?.needsPenance ? penanceButton(id) : [],
    ),
    ...resistControls(id, view),
  ];
  return withRemember(session, { controls, ...attemptReply(view) }, attempt.offBoard ?? []);
}

/** The card of an attempt or, for a cleric with no use left, an offer of what would bring a use back. */
export function attemptOrOffer(session: Session, make: () => Attempt, onFirstCard?: MoreControls): Reply {
  try {
    return attemptCard(session, make(), onFirstCard);
  } catch (error) {
    throw error instanceof OutOfUses ? outOfUsesOffer(session, error) : error;
  }
}
