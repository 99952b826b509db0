import type { z } from 'zod';

export interface RuleSetFault {
  /** Keys and places, from the top of the rule set down to the faulty value. */
  path: PropertyKey[];
  message: string;
}

function faultsIn(issue: z.core.$ZodIssue): RuleSetFault[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') {
    // At the top the mechanic's schema knows only its own fields, so its list would mislead.
    const said = path.length > 0 ? message : 'I know no such field in a game of this mechanic.';
    return issue.keys.map((key) => ({ path: [...path, key], message: said }));
  }
  const isMissing = issue.code !== 'custom' && issue.input === undefined;
  return [{ path, message: isMissing ? `This is missing. ${message}` : message }];
}

export const faultsOf = (error: z.ZodError | undefined): RuleSetFault[] => (error?.issues ?? []).flatMap(faultsIn);
