import { existsSync, rmSync } from 'node:fs';
import { Refusal } from '../basics/refusal.js';
import { createPrivate, inspect, onFile } from './files.js';

/** A consistent copy in one file, also while the bot is writing. */
export function backUp(path: string, destination: string): void {
  if (!existsSync(path)) throw new Refusal(`There is no database at ${path}. Set DATABASE_PATH to the bot's file.`);
  if (existsSync(destination))
    throw new Refusal(`${destination} exists already, and was left as it is. Name a new file.`);
  onFile(path, () =>
    inspect(path, (db) =>
      onFile(destination, () => {
        createPrivate(destination, 'wx');
        try {
          db.pragma('synchronous = FULL');
          db.prepare('VACUUM INTO ?').run(destination);
        } catch (error) {
          rmSync(destination);
          throw error;
        }
      }),
    ),
  );
}
