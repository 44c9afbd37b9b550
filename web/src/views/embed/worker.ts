import { serve } from '../../shared/worker/serve.ts';
import { makeSample, openBox, sealBox } from './boxes.ts';

const snippets = import.meta.glob('./snippets/{bundler,worker,seal,hybrid}.js');
const printed = new Map<string, string[]>();

/** Runs the very file on show, and returns what it printed. A module runs only once. */
async function runSnippet(name: string): Promise<string[]> {
  const lines = printed.get(name) ?? [];
  printed.set(name, lines);
  console.log = (line: unknown) => lines.push(String(line));
  await snippets[`./snippets/${name}.js`]!();
  return lines;
}

const api = { makeSample, openBox, runSnippet, sealBox };
export type Api = typeof api;
serve(api);
