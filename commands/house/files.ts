import { LIMITS } from '../../src/basics/limits.js';
import { Refusal } from '../../src/basics/refusal.js';
import { counted, quote } from '../../src/basics/words.js';
import { privately } from '../../src/cards/markdown.js';
import type { Reply, TextFile } from '../../src/cards/reply.js';
import { handler, reaction } from '../../src/chat/command.js';
import { Crowded, Overworked, SideThread } from '../../src/chat/side-thread.js';
import { admitFile } from '../../src/house/files/admit.js';
import { importHouse } from '../../src/house/files/import.js';
import type { ParsedFile, ParseOutcome, RawFile } from '../../src/house/files/parse-thread.js';
import { houseToYaml } from '../../src/house/files/write-yaml.js';
import type { House } from '../../src/model/house.js';
import { EMPTY_HOUSE } from '../../src/model/house.js';
import { bookBelow, houseHere, previewHouse } from '../../src/table/house.js';
import { requireHouseKeeper } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { confirmation } from '../shared/prompts.js';
import { changeHouse, houseTitle, listing } from './change.js';

const parser = new SideThread<RawFile, ParseOutcome>('house/files/parse-thread.js', {
  jobMs: 15_000,
  heapMegabytes: 200,
});

async function parseHouseFile(file: RawFile, userId: string): Promise<ParsedFile> {
  const outcome = await parser.run(file, userId).catch((error: unknown) => {
    if (error instanceof Crowded)
      throw new Refusal('Too many files are waiting to be read just now. Try again in a minute.');
    if (!(error instanceof Overworked)) throw error;
    throw new Refusal(
      `${quote(file.name)} takes far longer to read than any house or monster list does, so I stopped. Check that it is the right file.`,
    );
  });
  if (outcome.type === 'refused') throw new Refusal(outcome.message);
  return outcome;
}

export const houseFile = (session: Session, name: string): TextFile => ({
  name,
  text: houseToYaml(houseHere(session)),
});

/** For a question whose Yes destroys the house: the reply to that click could be lost, and its copy with it. */
export const houseToKeep = (session: Session): TextFile[] =>
  session.store.houses.versionOf(session.table.id) ? [houseFile(session, 'house-now.yaml')] : [];

export const applyReaction = reaction<{ house: House; version: string }>({
  name: 'house: apply',
  once: true,
  inPlace: true,
  run(session, { house, version }) {
    requireHouseKeeper(session);
    if (version !== session.store.houses.versionOf(session.table.id)) {
      throw new Refusal('The house has changed since that preview, so nothing was applied. Run the command again.');
    }
    const files = [houseFile(session, 'house-before.yaml')];
    const reply = changeHouse(session, () => house);
    return { ...reply, content: `${reply.content} The house as it was is attached.`, files };
  },
});

function preview(session: Session, house: House, remark: string): Reply {
  const changes = previewHouse(session, house);
  const effect =
    changes.length > 0
      ? `It would make ${counted(changes.length, 'change')}`
      : 'The rules in force would stay the same';
  const question = listing(
    `${remark} ${effect}. Nothing is changed until you press Apply.`,
    'What would change',
    changes,
  );
  const version = session.store.houses.versionOf(session.table.id);
  return confirmation(
    { ...question, files: houseToKeep(session) },
    applyReaction.button('Apply', { house, version }, 'primary'),
  );
}

export const FILE_HANDLERS = [
  handler({
    path: 'house export',
    onlyReads: true,
    description: 'Get this house as a YAML file to edit or keep',
    options: {},
    run: (session) => ({
      ...privately(`${houseTitle(session)} is attached. Edit it as you like, and load it with /house import.`),
      files: [houseFile(session, 'house.yaml')],
    }),
  }),
  handler({
    path: 'house import',
    description: 'Add creatures from a monster list, or replace this house from its file (shows the changes first)',
    options: {
      file: {
        type: 'file',
        description: `A house file, or a monster list: CSV, TSV, Markdown or JSON to ${LIMITS.fileMegabytes} MB, YAML to ${LIMITS.yamlMegabytes} MB`,
        required: true,
        admit: admitFile,
        parse: parseHouseFile,
      },
    },
    run(session, { file }) {
      const context = { house: houseHere(session), book: session.book, below: bookBelow(session) };
      const { house, remark } = importHouse(file, context);
      return preview(session, house, remark);
    },
  }),
  handler({
    path: 'house reset',
    description: 'Clear everything that this house sets (shows the changes first)',
    options: {},
    run: (session) => preview(session, EMPTY_HOUSE, 'A reset clears the whole house.'),
  }),
];
