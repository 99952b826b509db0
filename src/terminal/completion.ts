import { unlessRefused } from '../basics/refusal.js';
import type { Handler } from '../chat/command.js';
import type { Dispatcher } from '../chat/dispatcher.js';
import type { Origin } from '../table/origin.js';
import { readLine } from './line.js';

/** What readline wants: the candidates, and the typed text that they would replace. */
type Completion = [candidates: string[], typed: string];

export interface Completer {
  handlers: readonly Handler[];
  /** The terminal's own commands, without their slashes. */
  extras: readonly string[];
  dispatcher: Dispatcher;
  origin: Origin;
}

const beginningWith = (candidates: readonly string[], typed: string): Completion => [
  candidates
    .filter((each) => each.toLowerCase().startsWith(typed.toLowerCase()))
    .map((each) => typed + each.slice(typed.length)),
  typed,
];

/** Completes a command, an option's name, or its value, with the same suggestions that Discord gets. */
export async function complete(
  { handlers, extras, dispatcher, origin }: Completer,
  typed: string,
): Promise<Completion> {
  const line =
    typed.endsWith(' ') || typed.includes(':') || / \S+$/.test(typed)
      ? unlessRefused(() => readLine(handlers, typed))
      : undefined;
  if (!line || typed.length <= line.handler.path.length + 1) {
    const paths = [...handlers.map(({ path }) => path), ...extras];
    return beginningWith(
      paths.map((path) => `/${path} `),
      typed,
    );
  }
  const { handler, options } = line;
  const hasNamed = typed.includes(':');
  const unused = Object.keys(handler.options).filter((name) => !hasNamed || !options.has(name));
  const lastWord = /\s([a-z-]*)$/i.exec(typed)?.[1];
  const names =
    lastWord === undefined
      ? undefined
      : beginningWith(
          unused.map((name) => `${name}:`),
          lastWord,
        );

  const [focused = '', given = ''] = [...options].at(-1) ?? [];
  const value = typed.endsWith(' ') && given ? `${given} ` : given;
  const option = handler.options[focused];
  const fixed = option?.type === 'choice' ? option.choices : option?.type === 'boolean' ? ['true', 'false'] : undefined;
  const suggested =
    fixed ??
    (await dispatcher.suggest({
      origin,
      path: handler.path,
      focused,
      typed: { ...Object.fromEntries(options), [focused]: value },
    }));
  const values = beginningWith(
    suggested.filter((each) => each.length > value.trim().length),
    value,
  );
  return names && (values[0].length === 0 || (!hasNamed && names[0].length > 0)) ? names : values;
}
