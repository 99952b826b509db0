// Discord shows everyone the options behind a public reply, so a command whose options are a secret answers in private.

import { Refusal } from '../basics/refusal.js';
import type { AttemptBatch, Deed } from '../model/deed.js';
import { BOARD_CHANGES } from '../model/deed.js';
import type { Group } from '../model/encounter.js';
import type { Rulebook } from '../rules/rulebook.js';
import { isAnyHidden, isSecretRoll } from './actions.js';
import { isHidden } from './figures.js';

/** A group, and whether it is among the lurkers. */
export interface Placed {
  group: Group;
  lurks: boolean;
}

/** For a command that added or edited these groups, and so may have given their figures or their surprises. */
export const describesSecrets = (book: Rulebook, placed: readonly Placed[]): boolean =>
  placed.some(({ group, lurks }) => lurks || isHidden(book, group.creature, group));

/** For a command that only picked these groups, and leaves them as given here. */
export const namesSecrets = (placed: readonly Placed[], byTrueName: boolean): boolean =>
  placed.some(({ group, lurks }) => lurks || (byTrueName && group.creature.truly !== undefined));

/** For when only the deed is left to go by. */
export const mayHaveSecretOptions = (deed: Deed): boolean =>
  isSecretRoll(deed) || BOARD_CHANGES.some((type) => type === deed.type);

export function requireResistanceUnseen(
  batches: readonly AttemptBatch[],
  { resistance, secret }: { resistance?: number | undefined; secret?: boolean | undefined },
): void {
  if (resistance === undefined || secret || !isAnyHidden(batches)) return;
  throw new Refusal(
    'Discord shows everyone the options of a public roll, so that resistance would not stay hidden. ' +
      'Set it on the board with /encounter add or edit, or add secret:true.',
  );
}
