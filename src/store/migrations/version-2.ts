export const VERSION_2 = `
  -- Whether the gateway has listed the server: only then can the bot be removed from it. Others expire by their last use,
  -- which is null for a direct message and the terminal.
  ALTER TABLE servers ADD COLUMN on_gateway INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE servers ADD COLUMN used_at INTEGER;
  -- Version 1 also marked as removed the servers that the bot had never been in, so no mark of its can be trusted.
  UPDATE servers SET removed_at = NULL, used_at = unixepoch() * 1000 WHERE is_guild;
  ALTER TABLE servers DROP COLUMN is_guild;

  -- Replies whose controls a click has used up. Most controls carry their own call, and have no other row.
  CREATE TABLE used_replies (
    id TEXT PRIMARY KEY,
    at INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX used_replies_by_age ON used_replies (at);
  INSERT INTO used_replies SELECT id, at FROM controls WHERE spent;
  ALTER TABLE controls DROP COLUMN spent;

  -- What those calls are encrypted and signed with.
  CREATE TABLE control_keys (
    purpose TEXT PRIMARY KEY,
    secret TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  INSERT INTO control_keys VALUES ('state', hex(randomblob(32))), ('choice', hex(randomblob(32)));

  -- For an action in a public thread or a forum post, the channel whose history includes it.
  ALTER TABLE actions ADD COLUMN parent_id TEXT;
  CREATE INDEX actions_by_parent ON actions (table_id, parent_id) WHERE parent_id IS NOT NULL;
  
  -- Columns of JSON are in the formats of ../formats/ from here on.
  ALTER TABLE actions RENAME COLUMN entry TO deed;
  -- For players a covert action never happened. One that is from_closed was moved from a table that has closed.
  ALTER TABLE actions ADD COLUMN covert INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE actions ADD COLUMN from_closed INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE actions ADD COLUMN wording_id INTEGER;

  -- A rule set's words as they were at some attempt. The server is null for a built-in one.
  CREATE TABLE wordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL,
    server_id TEXT REFERENCES servers ON DELETE CASCADE,
    wording TEXT NOT NULL
  ) STRICT;
  CREATE INDEX wordings_by_server ON wordings (server_id, digest);

  -- The attempts whose cards are not known to have been seen.
  CREATE TABLE undelivered (
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    action_id INTEGER NOT NULL,
    PRIMARY KEY (character_id, action_id)
  ) STRICT, WITHOUT ROWID;

  -- Null for a good cleric with no ability and no bonus.
  ALTER TABLE characters ADD COLUMN gifts TEXT;

  ALTER TABLE tries ADD COLUMN spent INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE tries RENAME COLUMN succeeded TO success;
  UPDATE tries SET success = 2 WHERE success;

  CREATE TABLE lurkers (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id TEXT NOT NULL,
    lurkers TEXT NOT NULL,
    PRIMARY KEY (table_id, channel_id)
  ) STRICT;

  -- An index of the encounters, so that keeping a secret all over a table reads none of them.
  CREATE TABLE hidden_kinds (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (table_id, channel_id, kind)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    name_key TEXT NOT NULL,
    name TEXT NOT NULL,
    additions TEXT NOT NULL,
    UNIQUE (table_id, name_key)
  ) STRICT;

  -- What the heaviest users have added today.
  CREATE TABLE growth (
    day INTEGER NOT NULL,
    user TEXT NOT NULL,
    bytes INTEGER NOT NULL,
    PRIMARY KEY (day, user)
  ) STRICT, WITHOUT ROWID;
`;
