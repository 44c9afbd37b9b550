// The code on show. Each example is a file of snippets/, which the tests run as it is.
import bundler from './snippets/bundler.js?raw';
import hybrid from './snippets/hybrid.js?raw';
import node from './snippets/node.js?raw';
import react from './snippets/react.jsx?raw';
import seal from './snippets/seal.js?raw';
import worker from './snippets/worker.js?raw';

export interface Snippet {
  language: 'html' | 'js' | 'jsx';
  code: string;
}

/** Where this site offers a file of the library. */
export const libraryUrl = (file: string): string => new URL(`lib/${file}`, location.href).href;

export function elementSnippet(set: string): Snippet {
  const script = `<script type="module" src="${libraryUrl('element.js')}"></script>`;
  return { language: 'html', code: `${script}\n<ntru-kem set="${set}"></ntru-kem>\n` };
}

const plain = bundler
  .replace("'ntru-playground'", () => JSON.stringify(libraryUrl('index.js')))
  .replace(/^(?=.)/gm, '  ');

export const examples = {
  bundler: { label: 'Bundler', language: 'js', code: bundler },
  plain: {
    label: 'Plain page',
    language: 'html',
    code: `<script type="module">\n${plain}</script>\n`,
  },
  react: { label: 'React', language: 'jsx', code: react },
  worker: { label: 'Worker', language: 'js', code: worker },
  node: { label: 'Node', language: 'js', code: node },
  seal: { label: 'Seal', language: 'js', code: seal },
  hybrid: { label: 'Hybrid', language: 'js', code: hybrid },
} satisfies Record<string, Snippet & { label: string }>;

export type ExampleName = keyof typeof examples;
export const exampleNames = Object.keys(examples) as ExampleName[];
