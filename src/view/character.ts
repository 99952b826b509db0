import { unlessRefused } from '../basics/refusal.js';
import type { ClassFigures } from '../engine/matrix.js';
import type { Character } from '../model/character.js';
import type { UsesLeft } from '../model/deed.js';
import type { RuleSet } from '../rules/rule-set.js';
import { currentEncounter } from '../table/encounter.js';
import type { Session } from '../table/session.js';
import { usesLeft } from '../table/uses.js';
import { memberName } from './names.js';

export interface CharacterView {
  character: Character;
  player: string;
  rules: RuleSet;
  /** These two are absent for a character whose class the house does not have. */
  figures: ClassFigures | undefined;
  uses: UsesLeft | undefined;
}

export function viewCharacters(session: Session, characters: readonly Character[]): CharacterView[] {
  const { encounter } = currentEncounter(session);
  return characters.map((character) => ({
    character,
    player: memberName(session, character.memberId),
    rules: session.book.rules,
    figures: session.book.classes.exact(character.className)?.figures,
    uses: unlessRefused(() => usesLeft(session, character, encounter)),
  }));
}

export const viewCharacter = (session: Session, character: Character): CharacterView =>
  viewCharacters(session, [character])[0] as CharacterView;
