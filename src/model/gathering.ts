/** Clerics who mean to combine their faith. Stored as JSON. */
export interface Gathering {
  id: string;
  encounterId: string;
  callerId: number;
  calledAsGm: boolean;
  /** As typed, to be read afresh when it is resolved. */
  target: string;
  effect: 'turn' | 'hold';
  characterIds: number[];
  status: 'open' | 'resolved' | 'cancelled';
}
