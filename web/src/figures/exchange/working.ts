import type { SchemeTrace } from 'ntru-playground/teach';
import { entryNamed } from '../../shared/scheme/entries.ts';
import { describeSteps } from '../../shared/scheme/steps.ts';
import { operationsWorking } from '../../shared/scheme/working.ts';
import type { Working } from '../../shared/working/working.ts';
import { STORIES } from './text.tsx';
import type { Exchange } from './worker.ts';

/** All three operations from the seed. Only the results that the figure shows are asserted. */
export function exchangeWorking(exchange: Exchange): Working {
  const { seed, flip, keygen, encapsulate, decapsulate } = exchange;
  const story = STORIES[keygen.set.family];
  const named = ({ entries }: SchemeTrace, ...names: string[]) =>
    names.map((name) => entryNamed(entries, name));
  const shown = new Set([
    ...named(keygen, ...story.secrets, story.publicKey, 'pk'),
    ...named(encapsulate, ...story.senderSecrets, story.ciphertext, 'ct', 'ss'),
    ...named(decapsulate, 'ct', 'ss'),
    decapsulate.entries.find(({ name }) => name === story.message),
    ...decapsulate.entries.filter(({ kind }) => kind === 'check'),
  ]);
  // After a flip, a result need not be what its name promises.
  const recovery = describeSteps(decapsulate).map((step) =>
    flip === undefined ? step : { ...step, meaning: '' },
  );
  const operations = [
    { trace: keygen, steps: describeSteps(keygen), opening: 'Alice makes a key.' },
    { trace: encapsulate, steps: describeSteps(encapsulate), opening: 'Bob hides a secret.' },
    { trace: decapsulate, steps: recovery, opening: 'Alice receives the ciphertext.' },
  ];
  const working = operationsWorking(operations, {
    seed,
    flip,
    shows: ({ entry }) => shown.has(entry),
  });
  working.steps.push({
    name: 'agreed',
    remark: 'Whether Alice’s secret equals Bob’s.',
    code: 'ss_2 == ss',
    value: decapsulate.sharedSecret?.join() === encapsulate.sharedSecret.join(),
  });
  return {
    title: `A key exchange with ${keygen.set.name}`,
    about:
      'Alice makes a key, Bob hides a secret, and Alice tries to recover it. The page’s timings are measurements, and are not repeated here.',
    ...working,
  };
}
