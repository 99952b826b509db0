// Uses, the commanded and characters are within their limits.
import { isGm, PEOPLE } from '../cast.js';
import { commandedBy, hitDiceOf, usesOf } from '../state.js';
import { NOW } from '../terminal.js';
import { sum } from './counting.js';
import { Failure } from './failure.js';
import { isImport } from './handovers.js';

const MOST_COMMANDED = 1000;
const MOST_OF_ONE_PLAYER = 100;

const byLevel = (table, character, creatures) => ({
  total: sum(creatures.map((creature) => hitDiceOf(table, creature))),
  most: character.level + Math.max(0, character.levelBonus),
});

/** As docs/commanding.md gives them. */
const COMMAND_LIMITS = {
  '3.5': byLevel,
  pathfinder: byLevel,
  '2e': (_table, _character, creatures) => ({ total: creatures.length, most: 12 }),
};

/** A file may say that a cleric is over the limit, and a preview's second button keeps the excess too. */
const keepsExcess = (turn) =>
  isImport(turn) && (turn.asked.upload.text.includes('over-limit') || turn.control !== turn.source.controls[0]);

export class LimitsCheck {
  /** By action: how many creatures each character commanded before it. */
  #commandedBefore = new Map();
  /** The characters who may have lost their spell by their own doing. */
  #casters = new Set();
  /** By name, with the rights that each had at their latest step. */
  #people = new Map(PEOPLE.map((person) => [person.name, person]));

  constructor(private readonly game) {}

  /** A lost level or a change of game can leave a cleric over the limit, but nothing may then add to their army. */
  #checkCommanded(turn) {
    const { event, action, before, after } = turn;
    if (action) this.#commandedBefore.set(action.id, before);
    const undone = event?.type === 'undo' ? this.#commandedBefore.get(event.actionId) : undefined;
    for (const character of after.characters) {
      const table = after.tableOf(character.tableId);
      // A command for one encounter stays on its board when the cleric leaves the table, and then counts no more.
      const here = [...table.boards.flatMap((board) => board.creatures), ...character.offBoard];
      const creatures = commandedBy({ creatures: here }, character.id);
      const counts = [before, undone].map((state) => (state ? commandedBy(state, character.id).length : 0));
      if (character.offBoard.length > MOST_COMMANDED)
        throw new Failure('A cleric commands more than the bot allows', `${character.name} has ${creatures.length}`);
      if (creatures.length <= Math.max(...counts) || keepsExcess(turn)) continue;
      const { total, most } = COMMAND_LIMITS[table.game]?.(table, character, creatures) ?? {};
      if (total > most)
        throw new Failure(
          `${event?.type ?? 'An import'} took a cleric past the game's limit`,
          `${character.name} has ${total} of ${most}`,
        );
    }
  }

  #checkUses({ event, before, after }) {
    for (const { uses } of event?.type === 'attempt' ? event.clerics : []) {
      if (uses && (uses.left < 0 || uses.left > uses.of))
        throw new Failure('Uses are out of range', `${uses.left} of ${uses.of}`);
    }
    if (['attempt', 'spend', 'uses', 'rest', 'undo', 'penance'].includes(event?.type)) return;
    for (const { id, name, uses } of after.characters) {
      const spent = before.characters.find((each) => each.id === id)?.uses.spent ?? uses.spent;
      if (uses.spent > spent) throw new Failure('Uses were spent by nothing', name);
    }
  }

  /** A Shadowdark priest loses the spell only by what they did under Shadowdark. */
  #checkSpells(turn) {
    const { step, table, event, before, after, asked } = turn;
    const { game, characters } = after.tableAt[step.place];
    const isNew = ({ id }) => !before.characters.some((each) => each.id === id);
    const isActing = table.game === 'shadowdark' && (event || asked?.options?.uses !== undefined);
    for (const character of characters)
      if (isActing || (isImport(turn) && isNew(character))) this.#casters.add(character.id);
    if (game !== 'shadowdark' || table.game === game) return;
    for (const character of characters.filter(({ id }) => !this.#casters.has(id))) {
      const { left, of } = usesOf(this.game.terminal.store, this.game.terminal.origin, NOW, character);
      if (left < of) throw new Failure('A change of game took a spell', character.name);
    }
  }

  #checkVillains({ step, before, after }) {
    this.#people.set(step.person.name, step.person);
    for (const { id, name, player, tableId } of after.characters.filter(({ isVillain }) => isVillain)) {
      const was = before.characters.find((each) => each.id === id);
      if ((was?.isVillain && was.player === player) || player === step.person.name) continue;
      const owner = this.#people.get(player);
      if (!isGm(owner, after.tableOf(tableId)))
        throw new Failure('A player was given a villain', `${player} has ${name}`);
    }
  }

  /** Characters who arrive from another table, or in its export, may take their player past the limit, but none may be made past it. */
  #checkCharacterCounts(turn) {
    const { before, after, asked } = turn;
    if (isImport(turn) && asked.upload.text.includes('player-id')) return;
    const oldIds = new Set(before.characters.map(({ id }) => id));
    const counted = after.characters.filter(({ isVillain }) => !isVillain);
    for (const { player, tableId } of counted.filter(({ id }) => !oldIds.has(id))) {
      const count = counted.filter((each) => each.player === player && each.tableId === tableId).length;
      if (count > MOST_OF_ONE_PLAYER) throw new Failure('A player has too many characters', `${player} has ${count}`);
    }
  }

  check(turn) {
    this.#checkCharacterCounts(turn);
    this.#checkCommanded(turn);
    this.#checkUses(turn);
    this.#checkSpells(turn);
    this.#checkVillains(turn);
  }
}
