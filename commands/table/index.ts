import { bold, channelMention, roleMention } from '../../src/cards/markdown.js';
import type { Control } from '../../src/cards/reply.js';
import { type Command, handler } from '../../src/chat/command.js';
import { type Retry, withRetry } from '../../src/chat/retry.js';
import { t } from '../../src/messages/message.js';
import { mayBringAlong } from '../../src/table/channels/left-behind.js';
import { addGm, linkChannel, setGmRole, unlinkChannel } from '../../src/table/channels/tables.js';
import { GmWanted } from '../../src/table/rights.js';
import { tableAt } from '../../src/table/session.js';
import { BRING_CONTROLS, withLeftBehind } from './bring.js';
import { CAMPAIGN_HANDLERS, importControl } from './campaign.js';
import { appointControl, tableReply, titleOf } from './card.js';
import { closeControl, closeQuestion } from './close.js';
import { askControl, GM_REQUEST_CONTROLS } from './gm-request.js';
import { linkControl, listReply, pageControl } from './list.js';
import { openHereControl, openReply, runControl } from './open.js';
import { removeGmReply, stepDownControl } from './step-down.js';

const channel = { type: 'channel', description: t('table.describe.channel'), required: true } as const;
const user = { type: 'user', description: t('table.describe.user'), required: true } as const;

function remedyButton({ remedy }: GmWanted, retry: Retry | undefined): Control {
  if (remedy === 'ask') return askControl.button(t('table.request.button'), retry ?? null);
  const button =
    remedy === 'claim'
      ? runControl.button(t('table.open.button'), null, 'primary')
      : openHereControl.button(t('table.open.hereButton'), null, 'primary');
  return withRetry(button, retry);
}

export const table: Command = {
  handlers: [
    handler({
      path: 'table open',
      options: {
        name: { type: 'text' },
        gm: { type: 'user' },
      },
      run: (session, { name, gm = session.origin.caller }) => openReply(session, name, gm),
    }),
    handler({
      path: 'table link',
      options: { channel },
      run(session, { channel }) {
        const fromId = tableAt(session.store, session.origin.server.id, channel).id;
        linkChannel(session, channel);
        const reply = tableReply(session, t('table.link.done', { channel: channelMention(channel.id) }));
        return fromId === session.table.id ? reply : withLeftBehind(session, { channelId: channel.id, fromId }, reply);
      },
    }),
    handler({
      path: 'table unlink',
      options: { channel },
      run(session, { channel }) {
        unlinkChannel(session, channel);
        return tableReply(session, t('table.unlink.done', { channel: channelMention(channel.id) }));
      },
    }),
    handler({
      path: 'table gm add',
      options: { user },
      run(session, { user }) {
        addGm(session, user);
        return tableReply(session, t('table.gm.added', { name: bold(user.name) }));
      },
    }),
    handler({
      path: 'table gm remove',
      options: { user },
      run: (session, { user }) => removeGmReply(session, user),
    }),
    handler({
      path: 'table gm role',
      options: { role: { type: 'role' } },
      run(session, { role }) {
        setGmRole(session, role);
        if (role) return { content: t('table.gm.roleSet', { role: roleMention(role) }), isPrivate: true };
        const { gmRoleId: before } = session;
        const content = before ? t('table.gm.roleCleared', { role: roleMention(before) }) : t('table.gm.noRole');
        return { content, isPrivate: true };
      },
    }),
    handler({
      path: 'table show',
      onlyReads: true,
      run(session) {
        const { origin, table, isCommonTable } = session;
        const reply = {
          ...tableReply(session, t('table.card.here', { table: bold(titleOf(session, table)) })),
          isPrivate: true,
        };
        const move = { channelId: origin.channel.id, fromId: origin.server.id };
        return !isCommonTable && mayBringAlong(session, move) ? withLeftBehind(session, move, reply) : reply;
      },
    }),
    handler({
      path: 'table list',
      onlyReads: true,
      run: (session) => listReply(session, 0),
    }),
    ...CAMPAIGN_HANDLERS,
    handler({
      path: 'table close',
      onlyReads: true,
      run: closeQuestion,
    }),
  ],
  clickHandlers: [
    closeControl,
    runControl,
    openHereControl,
    ...GM_REQUEST_CONTROLS,
    ...BRING_CONTROLS,
    linkControl,
    pageControl,
    appointControl,
    stepDownControl,
    importControl,
  ],
  offerFor: (refusal, retry) => (refusal instanceof GmWanted ? [remedyButton(refusal, retry)] : []),
};
