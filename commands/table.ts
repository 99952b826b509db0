import { allOf, counted } from '../src/basics/words.js';
import { bold, channelMention, escaped, privately, roleMention } from '../src/cards/markdown.js';
import { COLORS, field, type Reply } from '../src/cards/reply.js';
import { type Command, handler, reaction } from '../src/chat/command.js';
import type { Table } from '../src/model/table.js';
import type { Session } from '../src/table/session.js';
import {
  addGm,
  closeTable,
  linkChannel,
  openTable,
  removeGm,
  requireOpenedTableGm,
  setGmRole,
  unlinkChannel,
} from '../src/table/tables.js';
import { houseFile, houseToKeep } from './house/preview.js';
import { confirmation } from './shared/prompts.js';

const titleOf = ({ origin }: Session, { name }: Table): string =>
  name ?? (origin.server.type === 'direct' ? 'Your private table' : 'The common table');

function tableReply(session: Session, table: Table, content: string): Reply {
  const { store, origin } = session;
  const serverId = origin.server.id;
  const roleId = session.gmRoleId;
  const isCommon = table.id === serverId;
  const gms = isCommon
    ? [roleId ? `Everyone with ${roleMention(roleId)}` : 'No GM role yet: an admin sets one with `/table gm role`']
    : store.tables.gms(table.id).map(({ name }) => escaped(name));
  const channels = isCommon
    ? ['Every channel without a table of its own']
    : store.tables.channelIds(table.id).map(channelMention);
  const onServer = [
    ...field('GMs', [...gms, 'Admins are GMs everywhere']),
    ...field('Channels, with their threads', channels),
  ];
  return {
    content,
    card: {
      title: escaped(titleOf(session, table)),
      color: COLORS.information,
      fields: [
        ...(origin.server.type === 'direct' ? [] : onServer),
        ...field('Rules', [store.houses.rulebookAt(serverId, table.id).rules.id], true),
        ...field('Characters', [`${store.characters.atTable(table.id).length}`], true),
      ],
    },
  };
}

/** Does something to this table, then shows it. */
function changed(session: Session, change: () => void, content: string): Reply {
  change();
  return tableReply(session, session.table, content);
}

const closeReaction = reaction<null>({
  name: 'table: close',
  once: true,
  inPlace: true,
  run(session) {
    requireOpenedTableGm(session, 'close the table');
    const files = [houseFile(session, 'house-of-closed-table.yaml')];
    const { store, origin } = session;
    const moves = closeTable(session);
    const { classes } = store.houses.rulebookAt(origin.server.id, origin.server.id);
    const renamed = moves.filter(({ character, name }) => name !== character.name);
    const classless = moves.filter(({ character }) => !classes.exact(character.className)).map(({ name }) => name);
    const lines = [
      `${titleOf(session, session.table)} is closed, and ${counted(moves.length, 'character')} moved to the common table. Its house is attached.`,
      ...renamed.map(({ character, name }) => `${character.name} is now ${name}, because the name was taken.`),
      classless.length > 0 &&
        `The common table lacks the class of ${allOf(classless)}. Change it with /character edit.`,
    ];
    return { ...privately(lines.filter(Boolean).join('\n')), files };
  },
});

const channel = { type: 'channel', description: 'Which channel', required: true } as const;
const user = { type: 'user', description: 'Who', required: true } as const;

export const table: Command = {
  groups: { table: 'Keep several campaigns apart on one server', 'table gm': 'Say who is a GM' },
  handlers: [
    handler({
      path: 'table open',
      description: 'Admin or GM role: give this channel and its threads a campaign of their own',
      options: {
        name: { type: 'text', description: "What to call it (default: the channel's name)" },
        gm: { type: 'user', description: 'Its GM (default: you)' },
      },
      run(session, { name, gm = session.origin.caller }) {
        const opened = openTable(session, name, gm);
        const content = `${bold(titleOf(session, opened))} is open here, with its own characters, GMs and house rules.`;
        return tableReply(session, opened, content);
      },
    }),
    handler({
      path: 'table link',
      description: 'GM: add a channel to this table',
      options: { channel },
      run: (session, { channel }) =>
        changed(session, () => linkChannel(session, channel), `${channelMention(channel.id)} is now at this table.`),
    }),
    handler({
      path: 'table unlink',
      description: 'GM: take a channel from this table',
      options: { channel },
      run: (session, { channel }) =>
        changed(
          session,
          () => unlinkChannel(session, channel),
          `${channelMention(channel.id)} is no longer linked to this table.`,
        ),
    }),
    handler({
      path: 'table gm add',
      description: 'GM: make somebody a GM of this table',
      options: { user },
      run: (session, { user }) => changed(session, () => addGm(session, user), `${bold(user.name)} is now a GM here.`),
    }),
    handler({
      path: 'table gm remove',
      description: 'GM: make somebody no longer a GM of this table',
      options: { user },
      run: (session, { user }) =>
        changed(session, () => removeGm(session, user), `${bold(user.name)} is no longer a GM here.`),
    }),
    handler({
      path: 'table gm role',
      description: 'Admin: set the role whose members are GMs at the common table, and may open tables',
      options: { role: { type: 'role', description: 'The role. Leave out to have none' } },
      run(session, { role }) {
        setGmRole(session, role);
        const outcome = role
          ? `Everyone with ${roleMention(role)} is now`
          : 'There is no GM role now: only an admin is';
        return { content: `${outcome} a GM at the common table, and may open tables.`, isPrivate: true };
      },
    }),
    handler({
      path: 'table show',
      onlyReads: true,
      description: 'Show which table this channel is at, and its GMs',
      options: {},
      run: (session) => ({
        ...tableReply(session, session.table, `This channel is at: ${bold(titleOf(session, session.table))}.`),
        isPrivate: true,
      }),
    }),
    handler({
      path: 'table close',
      onlyReads: true,
      description: 'GM: close this table, and move its characters to the common one (asks first)',
      options: {},
      run(session) {
        requireOpenedTableGm(session, 'close the table');
        const question = privately(
          `Close ${titleOf(session, session.table)}? Its characters and history move to the common table, whose GMs can then ` +
            'read its secret rolls. Its boards are dropped, and you get its house as a file. This cannot be undone.',
        );
        return confirmation(
          { ...question, files: houseToKeep(session) },
          closeReaction.button('Close the table', null, 'danger'),
        );
      },
    }),
  ],
  reactions: [closeReaction],
};
