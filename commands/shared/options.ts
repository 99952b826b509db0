// Options that several commands share.

import { LIMITS } from '../../src/basics/limits.js';
import type { Option } from '../../src/chat/options.js';
import { RESISTANCE } from '../../src/house/fields.js';
import { SYMBOLS } from '../../src/model/character.js';
import { RULE_SET_IDS } from '../../src/rules/built-in.js';
import { EFFECTS } from '../../src/table/aim.js';
import { STANDING } from '../../src/table/targets.js';
import { suggestCharacter, suggestClass, suggestTarget } from './suggestions.js';

export const OPTIONS = {
  target: {
    type: 'text',
    description: 'What the cleric faces: 6 skeletons, a wight and 2 ghouls, 8 HD, or all for the board',
    suggest: suggestTarget(STANDING, 'anywhere'),
  },
  character: { type: 'text', description: 'Which character (default: your usual one)', suggest: suggestCharacter },
  level: { type: 'whole', description: "The cleric's level", min: 1, max: LIMITS.level },
  class: { type: 'text', description: "The cleric's class (default: Priest)", suggest: suggestClass },
  symbol: { type: 'choice', description: "The cleric's holy symbol", choices: SYMBOLS },
  effect: { type: 'choice', description: 'Make them flee (turn, the default) or stun them (hold)', choices: EFFECTS },
  resistance: { type: 'whole', description: "GM: the creatures' resistance, for this attempt", ...RESISTANCE },
  rolls: { type: 'text', description: 'Real dice from the table, such as 17 4 20' },
  secret: { type: 'boolean', description: 'GM: keep the card and the dice from the players' },
  rules: { type: 'choice', description: 'Another rule set than the one in force', choices: RULE_SET_IDS },
} as const satisfies Record<string, Option>;
