import type { ReductionProgress } from 'ntru-playground/lab';
import { getModules } from '../../shared/lab/modules.ts';
import type { LabRing } from '../../shared/lab/ring-field.tsx';
import { seededStream } from '../../shared/algebra/sampling.ts';
import { reportSometimes } from '../../shared/worker/throttle.ts';
import { reportProgress, serve } from '../../shared/worker/serve.ts';
import { breakKey } from '../../figures/attack/break-key.ts';
import { outcomeOf } from '../../figures/attack/outcome.ts';
import { stageName } from '../../figures/attack/text.ts';
import { toyScheme, toyWeight, usualQ } from '../../shared/lab/toy-scheme.ts';

export interface Rung {
  n: number;
  seconds: number;
  blockSize: number;
  broken: boolean;
}

const LADDER = [23, 31, 41, 47, 53, 61, 67, 71, 79, 83, 89, 97, 101, 107, 113, 127, 139, 151];

const usual = (ring: LabRing, n: number) => ({ ring, n, q: usualQ[ring], p: 3, foldP: true });

const api = {
  /** Attacks larger and larger keys, until one holds. */
  async ladder(ring: LabRing, seed: string, timeLimit: number) {
    const modules = await getModules();
    const rungs: Rung[] = [];
    for (const n of LADDER) {
      const report = (frame: ReductionProgress): void =>
        reportSometimes({
          fraction: frame.seconds / timeLimit,
          label: `N = ${n}: ${stageName(frame)}`,
          detail: rungs,
        });
      const attack = breakKey(modules, { ...usual(ring, n), seed }, timeLimit, report);
      const { seconds, blockSize } = attack.frames.at(-1)!;
      const broken = outcomeOf(attack) === 'broken';
      rungs.push({ n, seconds, blockSize, broken });
      if (!broken) break;
    }
    return rungs;
  },

  async guess(ring: LabRing, sizes: number[], seed: string) {
    const { lab, teaching } = await getModules();
    return sizes.map((n, i) => {
      reportProgress({ fraction: i / sizes.length, label: `Guessing at N = ${n}…` });
      const scheme = toyScheme(teaching, usual(ring, n));
      const { h } = scheme.keygen(seededStream(seed, 'key'));
      const options = { ...scheme.publicValues(h), weight: toyWeight(n) };
      const halves = lab.guessKey(options);
      return { n, h, halves, whole: lab.guessKey({ ...options, method: 'brute-force' }) };
    });
  },
};

export type Api = typeof api;
serve(api);
