import { Refusal, valueOrRefusal } from '../src/basics/refusal.js';
import { allOf, counted, rank } from '../src/basics/words.js';
import { characterCard, characterCardWithNeeds, characterLine } from '../src/cards/character.js';
import { escaped, privately } from '../src/cards/markdown.js';
import { COLORS } from '../src/cards/reply.js';
import { type Command, handler, reaction } from '../src/chat/command.js';
import type { Character } from '../src/model/character.js';
import {
  controlledById,
  createCharacter,
  editCharacter,
  findCharacter,
  isOwn,
  namedOrDefault,
  requireControl,
} from '../src/table/characters.js';
import { clericOf } from '../src/table/clerics.js';
import type { Session } from '../src/table/session.js';
import { audienceOf } from '../src/view/audience.js';
import { type CharacterView, viewCharacter, viewCharacters } from '../src/view/character.js';
import { viewProspects } from '../src/view/odds.js';
import { OPTIONS } from './shared/options.js';
import { confirmation } from './shared/prompts.js';
import { suggestAnyCharacter, suggestOwnCharacter } from './shared/suggestions.js';

const MOST_USES = 800;

const which = { ...OPTIONS.character, description: 'Which character', required: true } as const;

const controlled = (session: Session, name: string): Character => requireControl(session, findCharacter(session, name));

const create = handler({
  path: 'character create',
  description: 'Make a cleric',
  options: {
    name: { type: 'text', description: "The cleric's name", required: true },
    level: { ...OPTIONS.level, required: true },
    class: OPTIONS.class,
    symbol: { ...OPTIONS.symbol, description: 'The holy symbol (default: plain)' },
    player: { type: 'user', description: 'GM: make it for this player' },
  },
  run(session, values) {
    const view = viewCharacter(session, createCharacter(session, values));
    const { character } = view;
    return { content: escaped(`${character.name}, ${rank(character)}, joins the table.`), card: characterCard(view) };
  },
});

function changesBetween(before: CharacterView, after: CharacterView): string[] {
  const facts = ({ character, player, uses }: CharacterView): Record<string, string | number | undefined> => ({
    name: character.name,
    level: character.level,
    class: character.className,
    symbol: character.symbol,
    player,
    'uses left': uses?.left,
  });
  const was = facts(before);
  return Object.entries(facts(after)).flatMap(([fact, now]) =>
    now === was[fact] ? [] : `${fact} ${was[fact] ?? 'unknown'} → ${now}`,
  );
}

const edit = handler({
  path: 'character edit',
  description: 'Change a cleric',
  options: {
    character: which,
    name: { type: 'text', description: 'A new name' },
    level: OPTIONS.level,
    class: { ...OPTIONS.class, description: "The cleric's class" },
    symbol: OPTIONS.symbol,
    player: { type: 'user', description: 'GM: hand the character to this player' },
    uses: { type: 'whole', description: 'GM: the uses left today', min: 0, max: MOST_USES },
  },
  run(session, { character: name, ...changes }) {
    const character = controlled(session, name);
    if (Object.keys(changes).length === 0) throw new Refusal('Give something to change: name, level, class or symbol.');
    const before = viewCharacter(session, character);
    const after = viewCharacter(session, editCharacter(session, character, changes));
    const changed = allOf(changesBetween(before, after)) || 'as before';
    return {
      content: escaped(`${session.origin.caller.name} edited ${character.name}: ${changed}.`),
      card: characterCard(after),
    };
  },
});

const use = handler({
  path: 'character use',
  description: 'Choose the character that your commands mean from now on',
  options: { character: { ...which, suggest: suggestOwnCharacter } },
  run(session, values) {
    const character = controlled(session, values.character);
    if (!isOwn(session, character)) {
      throw new Refusal(`${character.name} is not yours. Act for them with the character option of each command.`);
    }
    session.store.characters.choose(session.table.id, character);
    return privately(`You now play ${character.name} at this table, unless a command names another.`);
  },
});

const show = handler({
  path: 'character show',
  onlyReads: true,
  description: "Show a cleric's uses, and what they need against what",
  options: { character: { ...OPTIONS.character, suggest: suggestAnyCharacter } },
  run(session, values) {
    const character = namedOrDefault(session, values.character);
    const view = viewCharacter(session, character);
    const audience = audienceOf(session, 'private');
    const needs = valueOrRefusal(() => viewProspects(session.book, [clericOf(session, character)], audience));
    const card = characterCardWithNeeds(view, needs instanceof Refusal ? needs.message : needs);
    return { content: characterLine(view), isPrivate: true, card };
  },
});

const list = handler({
  path: 'character list',
  onlyReads: true,
  description: 'List the characters at this table',
  options: {},
  run(session) {
    const views = viewCharacters(session, session.store.characters.atTable(session.table.id));
    if (views.length === 0)
      return privately('This table has no characters yet. Make one with /character create, or just /turn.');
    const ownFirst = views.sort((a, b) => Number(isOwn(session, b.character)) - Number(isOwn(session, a.character)));
    return {
      ...privately(`This table has ${counted(views.length, 'character')}.`),
      card: { title: 'Characters', description: ownFirst.map(characterLine).join('\n'), color: COLORS.information },
    };
  },
});

const deleteReaction = reaction<number>({
  name: 'character: delete',
  once: true,
  inPlace: true,
  run(session, id) {
    const { name } = controlledById(session, id);
    session.store.characters.delete(id);
    return privately(`${name} is deleted.`);
  },
});

const remove = handler({
  path: 'character delete',
  onlyReads: true,
  description: 'Delete a cleric (asks first)',
  options: { character: which },
  run(session, values) {
    const character = controlled(session, values.character);
    const question = privately(`Delete ${character.name}, ${rank(character)}? This cannot be undone.`);
    return confirmation(question, deleteReaction.button('Delete', character.id, 'danger'));
  },
});

export const character: Command = {
  groups: { character: 'Make and manage clerics' },
  handlers: [create, edit, use, show, list, remove],
  reactions: [deleteReaction],
};
