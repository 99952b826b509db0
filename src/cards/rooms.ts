import { signed } from '../basics/words.js';
import type { Addition, Room } from '../model/room.js';
import { escaped } from './markdown.js';
import type { Card } from './reply.js';
import { COLORS } from './reply.js';

/** Plain text. */
export function additionPhrase({ target, resistance, hidden, lurking, disguise }: Addition): string {
  const notes = [
    resistance !== undefined && `resistance ${signed(resistance)}`,
    hidden && 'figures hidden',
    lurking && 'lurking',
    disguise && `disguised as ${disguise}`,
  ].filter(Boolean);
  return `${target}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export const roomCard = ({ name, additions }: Room): Card => ({
  title: escaped(name),
  description: additions.map((addition) => `• ${escaped(additionPhrase(addition))}`).join('\n') || 'It is empty.',
  color: COLORS.information,
});
