import type { Sql } from '../sql.js';

export interface Receipt {
  refused: boolean;
  actionId: number | undefined;
}

export class Receipts {
  constructor(private readonly sql: Sql) {}

  of(interactionId: string): Receipt | undefined {
    const row = this.sql.row<{ refused: number; actionId: number | null }>(
      'SELECT refused, action_id AS actionId FROM receipts WHERE interaction_id = ?',
      interactionId,
    );
    return row && { refused: row.refused === 1, actionId: row.actionId ?? undefined };
  }

  add(interactionId: string, at: number, { refused, actionId }: Receipt): void {
    this.sql.run('INSERT INTO receipts VALUES (?, ?, ?, ?)', interactionId, at, Number(refused), actionId ?? null);
  }
}
