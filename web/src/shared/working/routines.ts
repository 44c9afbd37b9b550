// Finds the functions of routines/ that a script uses, with all that they use in turn.

export type Language = 'python' | 'sage';

const FILES = import.meta.glob<string>('./routines/*.{py,sage}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** Sage's preparser reads ^ as a power, and ^^ as exclusive or. */
export const sageFromPython = (code: string): string =>
  code.replace(/ \^(=?) /g, ' ^^$1 ').replace(/ ?\*\* ?/g, '^');

const sourcesOf = (extension: string): string[] =>
  Object.entries(FILES).flatMap(([path, text]) => (path.endsWith(extension) ? [text] : []));

/** Each top-level function and class, by its name. Two blank lines set them apart. */
export function definitionsIn(extension: '.py' | '.sage'): [string, string][] {
  return sourcesOf(extension)
    .flatMap((text) => text.trim().split(/(?:\r?\n){3}/))
    .flatMap((block): [string, string][] => {
      const name = /^(?:def|class) (\w+)/m.exec(block)?.[1];
      return name ? [[name, block]] : [];
    });
}

const python = definitionsIn('.py');

/** Sage uses the Python of a routine that has no version of its own. */
const ROUTINES: Record<Language, Map<string, string>> = {
  python: new Map(python),
  sage: new Map([
    ...python.map(([name, source]) => [name, sageFromPython(source)] as const),
    ...definitionsIn('.sage'),
  ]),
};

/** The modules of the standard library that code may use, as in `math.comb`. */
const MODULES = ['cmath', 'fractions', 'hashlib', 'itertools', 'math', 'statistics'];

const withoutText = (code: string): string => code.replace(/"""[^]*?"""|"[^"\n]*"|#.*/g, '');

/** A name counts as a use if it is called, is given as `key=`, or is capitalised like a class. */
const USE = /(?<![\w.])(?:\w+(?=\()|(?<=key=)\w+|[A-Z]\w+)/g;

/** The imports and the definitions that must come before `code`. */
export function preamble(code: string, language: Language): string[] {
  const used = new Map<string, string>();
  const pending = [code];
  for (const source of pending) {
    for (const name of withoutText(source).match(USE) ?? []) {
      const definition = ROUTINES[language].get(name);
      if (!definition || used.has(name)) continue;
      used.set(name, definition);
      pending.push(definition);
    }
  }
  const all = withoutText(pending.join('\n'));
  const imports = MODULES.filter((name) => new RegExp(`\\b${name}\\.`).test(all));
  // Classes come first, because annotations name them. The rest keep the order of their files.
  const definitions = [...ROUTINES[language].keys()].flatMap((name) => used.get(name) ?? []);
  const isClass = (source: string): number => Number(/^class /m.test(source));
  definitions.sort((a, b) => isClass(b) - isClass(a));
  return [imports.map((name) => `import ${name}`).join('\n'), ...definitions].filter(Boolean);
}
