import type { Uses } from './character.js';
import type { Deed } from './deed.js';
import type { Encounter, Try } from './encounter.js';

/** `unseen`: taken back because Discord refused its reply. */
export type Status = 'stands' | 'undone' | 'unseen';

export interface Action {
  id: number;
  channelId: string;
  interactionId: string;
  memberId: number;
  at: number;
  status: Status;
  deed: Deed;
}

/** A record as it was before an action wrote it. The record itself then carries the action's interaction id. */
export type Change =
  | { record: 'uses'; characterId: number; before: Uses }
  | { record: 'try'; characterId: number; encounterId: string; before: Try | undefined }
  | { record: 'encounter'; channelId: string; before: Encounter | undefined };
