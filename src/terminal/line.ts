import { Refusal } from '../basics/refusal.js';
import { allOf, oneOf, quote } from '../basics/words.js';
import type { Handler } from '../chat/command.js';
import { findName, Names } from '../text/names.js';

/** A typed line such as `/turn target:6 skeletons level:4`. */
export interface Line {
  handler: Handler;
  /** In the order typed. */
  options: Map<string, string>;
}

// Two letters or more, so that the `C:` of a path is no option, and neither is the start of a link.
const NAME = '([a-z][a-z-]+):(?!//)';
const BEGINS_WITH_NAME = new RegExp(`^${NAME}`, 'i');
// As in Discord, a value runs to the next option's name. Quotes keep a value with a colon in it whole.
const OPTION = new RegExp(` ?${NAME} ?(?:"([^"]*)"(?= |$)|(.*?)(?= ${NAME}|$))`, 'giy');

function findHandler(handlers: readonly Handler[], text: string): Handler {
  const spaced = `${text.toLowerCase()} `;
  const found = handlers.find(({ path }) => spaced.startsWith(`${path} `));
  if (found) return found;
  const [word = ''] = text.split(' ');
  const roots = new Names([...new Set(handlers.map(({ path }) => path.replace(/ .*/, '')))].map((name) => ({ name })));
  const { name } = findName([roots], word, { noun: 'command', advice: () => 'See /help.' });
  const paths = handlers
    .filter(({ path }) => path.startsWith(`${name} `))
    .map(({ path }) => path.slice(name.length + 1));
  throw new Refusal(`After /${name} comes ${oneOf(paths) || 'a space, and its options'}.`);
}

export function readLine(handlers: readonly Handler[], typed: string): Line {
  const text = typed.replace(/^\s*\/?/, '').replace(/\s+/g, ' ');
  const handler = findHandler(handlers, text);
  const names = Object.keys(handler.options);
  let rest = text.slice(handler.path.length).trim();
  // The first option's name may be left out.
  if (rest && names[0] && !BEGINS_WITH_NAME.test(rest)) rest = `${names[0]}:${rest}`;

  const options = new Map<string, string>();
  for (const [, name = '', quoted, bare = ''] of rest.matchAll(OPTION)) {
    if (options.has(name.toLowerCase())) throw new Refusal(`The option ${quote(name)} is given twice.`);
    options.set(name.toLowerCase(), quoted ?? bare);
  }
  if (rest && options.size === 0) throw new Refusal(`/${handler.path} takes ${allOf(names) || 'no options'}.`);
  return { handler, options };
}
