// The tests that every working must pass, and a way to call a figure's worker in Node.
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { printLatex, printPython, printSage } from '../../web/src/shared/working/print.ts';
import { compileLatex, runPython, runSage } from './programs.ts';

/** The methods that a worker serves: `await apiOf(() => import('…/worker.ts'))`. */
export async function apiOf(importWorker) {
  let api;
  vi.doMock('../../web/src/shared/worker/serve.ts', () => ({
    serve: (methods) => (api = methods),
    reportProgress() {},
  }));
  await importWorker();
  vi.doUnmock('../../web/src/shared/worker/serve.ts');
  return api;
}

/** The first, the middle and the last of `count` positions. */
export const somePositions = (count) => [...new Set([0, count >> 1, count - 1])];

/** The first and the middle of a stepper's positions, and the last of each of its stages. */
export const stageEnds = (steps) =>
  [...steps.keys()].filter(
    (i) => somePositions(steps.length).includes(i) || steps[i].stage !== steps[i + 1].stage,
  );

const checked = ({ steps }) => steps.filter(({ value }) => value !== undefined);

function expectAgreement(workings, reports) {
  const faults = reports.flatMap(({ fault, output }, i) =>
    fault ? [`${workings[i].title}\n${output.slice(-400)}${fault.slice(0, 900)}`] : [],
  );
  expect(faults.slice(0, 5).join('\n'), `${faults.length} scripts failed`).toBe('');
  expect(reports.map(({ assertions }) => assertions)).toEqual(
    workings.map((working) => checked(working).length),
  );
}

/** Tests the workings that `build` gives. Their PDF is left in build/workings/NAME.pdf. */
export function describeWorkings(name, build) {
  describe(`the workings of ${name}`, () => {
    let workings;
    beforeAll(async () => {
      workings = structuredClone(await build());
    });

    test('each asserts something, and derives every step from what came before', () => {
      expect(workings.length).toBeGreaterThan(0);
      for (const working of workings) {
        const { title, rings = {}, givens, steps } = working;
        expect(checked(working).length, title).toBeGreaterThan(0);
        const known = [...Object.keys(rings), ...givens.map((given) => given.name)];
        for (const { name, code } of steps) {
          const uses = code.match(/\w+/g).some((word) => known.includes(word));
          expect(uses, `${title}: ${name} = ${code} uses nothing`).toBe(true);
          known.push(name);
        }
        expect(known, title).toEqual([...new Set(known)]);
      }
    });

    test('the Python agrees with the page, and would notice a wrong number', () => {
      expectAgreement(workings, runPython(workings.map(printPython)));
    });

    // Sage takes gigabytes to install, so only those who ask for it run it.
    if (process.env.SAGE) {
      test('the Sage agrees with the page, and would notice a wrong number', () => {
        expectAgreement(workings, runSage(workings.map(printSage)));
      });
    }

    test('the LaTeX compiles, and fits the page', () => {
      const documents = workings.map(printLatex);
      expect(documents.join().match(/.*(?:undefined|NaN|\[object).*/g)).toBeNull();
      expect(compileLatex(name, documents)).toEqual([]);
    });
  });
}
