import { OPTIONS } from '../shared/options.js';
import { orAsTyped, suggestCreature, suggestNewcomers } from '../shared/suggestions.js';

export const GROUP_OPTIONS = {
  resistance: { ...OPTIONS.resistance, description: "This group's resistance" },
  hidden: { type: 'boolean', description: "Hide this group's figures, dice and odds from the players" },
  lurking: { type: 'boolean', description: 'Players know nothing of this group until /encounter reveal' },
  disguise: {
    type: 'text',
    description: 'The name that players know it by until /encounter reveal, or none',
    suggest: orAsTyped(suggestCreature),
  },
} as const;

export const ADDITION_OPTIONS = {
  target: {
    type: 'text',
    description: 'What to add: 6 skeletons and a wight, 2d4 ghouls, Bog Lord 7 HD, or a stat line',
    required: true,
    suggest: suggestNewcomers,
  },
  ...GROUP_OPTIONS,
} as const;
