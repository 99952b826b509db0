export interface Table {
  id: string;
  /** Null for a server's common table. */
  name: string | null;
}

/** A person on one server. */
export interface Member {
  id: number;
  name: string;
}
