export const VERSION_1 = `
  -- A Discord server, a direct message or the terminal.
  CREATE TABLE servers (
    id TEXT PRIMARY KEY,
    is_guild INTEGER NOT NULL,
    gm_role_id TEXT,
    removed_at INTEGER
  ) STRICT, WITHOUT ROWID;

  -- The only place that ties a person to what they did. Ids are never reused, so the log can outlive a row.
  CREATE TABLE members (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (user_id, server_id)
  ) STRICT;
  CREATE INDEX members_by_server ON members (server_id);

  -- A server's common table has the server's own id, and no name.
  CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    server_id TEXT NOT NULL REFERENCES servers ON DELETE CASCADE,
    name TEXT
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX tables_by_server ON tables (server_id);

  CREATE TABLE table_channels (
    server_id TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (server_id, channel_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX channels_by_table ON table_channels (table_id);

  CREATE TABLE table_gms (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    PRIMARY KEY (table_id, member_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX gms_by_member ON table_gms (member_id);

  CREATE TABLE houses (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    version TEXT NOT NULL,
    house TEXT NOT NULL
  ) STRICT;

  CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    member_id INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    level INTEGER NOT NULL,
    class TEXT NOT NULL,
    symbol TEXT NOT NULL,
    chosen INTEGER NOT NULL DEFAULT 0,
    recency INTEGER NOT NULL DEFAULT 0,
    spent INTEGER NOT NULL DEFAULT 0 CHECK (spent >= 0),
    spent_at INTEGER NOT NULL DEFAULT 0,
    uses_version TEXT NOT NULL DEFAULT '',
    UNIQUE (table_id, name_key)
  ) STRICT;
  CREATE INDEX characters_by_member ON characters (member_id, table_id, chosen, recency);

  CREATE TABLE encounters (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id TEXT NOT NULL,
    encounter TEXT NOT NULL,
    PRIMARY KEY (table_id, channel_id)
  ) STRICT;

  -- A character's latest attempt in an encounter, under rules that count attempts by the encounter.
  CREATE TABLE tries (
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    encounter_id TEXT NOT NULL,
    round INTEGER NOT NULL,
    succeeded INTEGER NOT NULL,
    version TEXT NOT NULL,
    PRIMARY KEY (character_id, encounter_id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX tries_by_encounter ON tries (encounter_id);

  CREATE TABLE gatherings (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    at INTEGER NOT NULL,
    gathering TEXT NOT NULL
  ) STRICT;
  CREATE INDEX gatherings_by_table ON gatherings (table_id);

  CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    channel_id TEXT NOT NULL,
    interaction_id TEXT NOT NULL,
    member_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'stands',
    entry TEXT NOT NULL,
    -- What undo would write back. Null where there is nothing to undo.
    changes TEXT
  ) STRICT;
  CREATE INDEX actions_by_channel ON actions (table_id, channel_id);

  CREATE TABLE character_actions (
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    action_id INTEGER NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (character_id, action_id)
  ) STRICT, WITHOUT ROWID;

  -- The buttons and menus of one reply.
  CREATE TABLE controls (
    id TEXT PRIMARY KEY,
    server_id TEXT NOT NULL,
    table_id TEXT NOT NULL,
    -- Who alone may press; null on a public card.
    user_id TEXT,
    at INTEGER NOT NULL,
    spent INTEGER NOT NULL DEFAULT 0,
    calls TEXT NOT NULL
  ) STRICT;
  CREATE INDEX controls_by_user ON controls (user_id) WHERE user_id IS NOT NULL;
  CREATE INDEX controls_by_server ON controls (server_id);
  CREATE INDEX controls_by_age ON controls (at);

  -- Every interaction that was handled, so that a repeated event does nothing.
  CREATE TABLE receipts (
    interaction_id TEXT PRIMARY KEY,
    at INTEGER NOT NULL,
    refused INTEGER NOT NULL,
    action_id INTEGER
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
  ) STRICT, WITHOUT ROWID;
  `;
