import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';

interface Section {
  [key: string]: string | Section;
}

export const readYaml = <Content>(path: string): Content => parse(readFileSync(path, 'utf8'), { schema: 'failsafe' });

/** The names of a folder's YAML files, without their endings. A new language may lack the whole folder. */
export const yamlFilesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((file) =>
    file.endsWith('.yaml') ? basename(file, '.yaml') : [],
  );

const flattened = (prefix: string, section: Section | null): [key: string, message: string][] =>
  Object.entries(section ?? {}).flatMap(([name, value]) =>
    typeof value === 'string' ? [[`${prefix}.${name}`, value]] : flattened(`${prefix}.${name}`, value),
  );

/**
 * A folder of ICU messages. A message's key is the name of its file, then its path in that file: `turn.noUses.day`.
 * Each file is read when it is first needed, so that no request waits for a whole language to load.
 */
export class Catalogue {
  readonly files: readonly string[];
  readonly #files: ReadonlySet<string>;
  readonly #read = new Map<string, Map<string, string>>();

  constructor(private readonly folder: string) {
    this.files = yamlFilesIn(folder);
    this.#files = new Set(this.files);
  }

  inFile(file: string): ReadonlyMap<string, string> {
    const read = this.#read.get(file);
    if (read) return read;
    const messages = new Map(flattened(file, readYaml(join(this.folder, `${file}.yaml`))));
    this.#read.set(file, messages);
    return messages;
  }

  get(key: string): string | undefined {
    // A file's own name may have a dot, as `game-3.5` does.
    for (let dot = key.indexOf('.'); dot > 0; dot = key.indexOf('.', dot + 1)) {
      const file = key.slice(0, dot);
      if (this.#files.has(file)) return this.inFile(file).get(key);
    }
    return undefined;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  *[Symbol.iterator](): Generator<[key: string, message: string]> {
    for (const file of this.files) yield* this.inFile(file);
  }

  keys(): string[] {
    return [...this].map(([key]) => key);
  }
}
