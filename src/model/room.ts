/** Creatures to put on the board, as a GM asked for them. */
export interface Addition {
  /** As typed, so that its dice are rolled afresh each time. */
  target: string;
  resistance?: number | undefined;
  hidden?: boolean | undefined;
  lurking?: boolean | undefined;
  disguise?: string | undefined;
}

/** A prepared encounter. */
export interface Room {
  id: number;
  name: string;
  additions: Addition[];
}
