import { Refusal } from '../src/basics/refusal.js';
import { allOf } from '../src/basics/words.js';
import { escaped } from '../src/cards/markdown.js';
import { usesPhrase } from '../src/cards/phrases.js';
import { COLORS, field, type Reply } from '../src/cards/reply.js';
import { type Command, handler, reaction } from '../src/chat/command.js';
import type { Character } from '../src/model/character.js';
import { controlledById, isOwn, namedOrDefault, requireControl } from '../src/table/characters.js';
import { rest as restCharacters, restParty } from '../src/table/rest.js';
import type { Session } from '../src/table/session.js';
import { viewCharacters } from '../src/view/character.js';
import { OPTIONS } from './shared/options.js';

const NAMES_IN_A_LINE = 8;

function restedReply(session: Session, rested: readonly Character[]): Reply {
  const { rules } = session.book;
  const uses = viewCharacters(session, rested).map(({ character, uses }) =>
    escaped(`${uses ? usesPhrase(uses) : 'unknown'} · ${character.name}`),
  );
  const names = rested.map(({ name }) => name);
  const notes = [
    rested.some((character) => !isOwn(session, character)) && `Called by ${session.origin.caller.name}.`,
    rules.mechanic === 'table' &&
      `Under ${rules.id}, attempts come back with /encounter start rather than with a rest.`,
  ];
  return {
    content: escaped(`${allOf(names, NAMES_IN_A_LINE)} rested, and a new day begins.`),
    card: {
      title: 'A new day',
      description: escaped(notes.filter(Boolean).join('\n')),
      color: COLORS.success,
      fields: field('Uses left', uses),
    },
  };
}

export const restReaction = reaction<Pick<Character, 'id' | 'version'>[]>({
  name: 'rest',
  once: true,
  inPlace: false,
  run(session, weary) {
    const characters = weary.map(({ id, version }) => {
      const character = controlledById(session, id);
      if (character.version === version) return character;
      throw new Refusal(
        `The uses of ${character.name} have changed since that button was made. Use /rest if you still mean to.`,
      );
    });
    return restedReply(session, restCharacters(session, characters));
  },
});

export const rest: Command = {
  handlers: [
    handler({
      path: 'rest',
      description: "Start a new day, which brings a cleric's uses back",
      options: {
        character: OPTIONS.character,
        party: { type: 'boolean', description: 'GM: rest every character at the table' },
      },
      run(session, { character, party }) {
        if (party && character !== undefined) throw new Refusal('Give character or party, not both.');
        if (party) return restedReply(session, restParty(session));
        return restedReply(
          session,
          restCharacters(session, [requireControl(session, namedOrDefault(session, character))]),
        );
      },
    }),
  ],
  reactions: [restReaction],
};
