import type { Button, Control, Menu, Reply } from '../cards/reply.js';
import type { Session } from '../table/session.js';
import { Refusal } from '../text/refusal.js';
import type { Options, Values } from './options.js';

/** One thing that can be typed after a slash. It runs synchronously, inside one transaction. */
export interface Handler {
  /** Such as `turn` or `house resistance set`. */
  path: string;
  description: string;
  options: Options;
  /** Refuses a caller who may not use this at all, before any file is fetched or suggestion made. */
  guard?: (session: Session) => void;
  run: (session: Session, values: Record<string, unknown>) => Reply;
}

/** Declares a handler, whose values are typed by its options. */
export function handler<const Declared extends Options>(
  declared: Omit<Handler, 'options' | 'run'> & {
    options: Declared;
    run: (session: Session, values: Values<Declared>) => Reply;
  },
): Handler {
  return { ...declared, run: (session, values) => declared.run(session, values as Values<Declared>) };
}

/** What a button or a menu does. Its state is stored with the reply, so it works after a restart. */
export interface Step {
  /** Stored with every control, so a step keeps its name and the shape of its state between releases. */
  name: string;
  /** Pressing it uses up every control of its reply. */
  once: boolean;
  /** Its reply replaces the message that was clicked. */
  inPlace: boolean;
  run: (session: Session, state: unknown, picked: readonly string[]) => Reply;
}

export interface StepFor<State> extends Step {
  button: (label: string, state: State, style?: Button['style']) => Button;
  menu: (placeholder: string, state: State, options: Menu['options'], allowsMany?: boolean) => Menu;
}

export function step<State>(
  declared: Omit<Step, 'run'> & { run: (session: Session, state: State, picked: readonly string[]) => Reply },
): StepFor<State> {
  const { name } = declared;
  return {
    ...declared,
    run: (session, state, picked) => declared.run(session, state as State, picked),
    button: (label, state, style = 'secondary') => ({ kind: 'button', label, style, call: { step: name, state } }),
    menu: (placeholder, state, options, allowsMany = false) => {
      const call = { step: name, state, offered: options.map(({ value }) => value) };
      return { kind: 'menu', placeholder, options, allowsMany, call };
    },
  };
}

/** A top-level slash command. */
export interface Command {
  /** The descriptions of the paths that only hold others, such as `house` and `house resistance`. */
  groups?: Record<string, string>;
  handlers: readonly Handler[];
  steps?: readonly Step[];
}

export const handlersOf = (commands: readonly Command[]): Handler[] => commands.flatMap(({ handlers }) => handlers);

/** A refusal with controls that would do the next step. */
export class Offer extends Refusal {
  constructor(
    message: string,
    readonly controls: Control[],
  ) {
    super(message);
  }
}
