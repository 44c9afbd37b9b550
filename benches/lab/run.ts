// npm run bench:lab [PART...]: the figures of docs/lab.md.
import { cpus } from 'node:os';
import { main } from '../../scripts/run.ts';
import { besideFplll, ladder, tenKeys } from './attacks.ts';
import { loadSubject, type Subject } from './bundle.ts';
import { allParameters } from './parameters.ts';

const parts: Record<string, (subject: Subject) => void | Promise<void>> = {
  keys: tenKeys,
  lll: besideFplll,
  ladder,
  parameters: allParameters,
};

await main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
  const unknown = names.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`No such part: ${unknown}. Try ${Object.keys(parts).join(', ')}.`);
  const subject = await loadSubject();
  console.log(`${cpus()[0]?.model}, Node ${process.versions.node}`);
  for (const name of names) {
    console.log(`\n== ${name}`);
    await parts[name]!(subject);
  }
});
