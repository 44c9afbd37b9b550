import { loadLab } from 'ntru-playground/lab';
import { loadTeaching } from 'ntru-playground/teach';
import { expect, test } from 'vitest';
import { simulate, tally } from './simulation.ts';

const [lab, teaching] = await Promise.all([loadLab(), loadTeaching()]);

test.each([
  [{ ring: 'cyclic', n: 11, weight: 7, gWeight: 6 }, [16, 23, 29], 1200],
  [{ ring: 'cyclic', n: 101, weight: 67, gWeight: 40 }, [32, 64, 91], 500],
  [{ ring: 'prime', n: 11, weight: 6 }, [17, 31, 37], 1200],
  [{ ring: 'prime', n: 101, weight: 50 }, [53, 101, 131], 500],
])('calculation and simulation agree within three standard errors: %j', (sizes, moduli, count) => {
  const samples = simulate(teaching, sizes, 'test', count);
  for (const q of moduli) {
    const calculated = lab.failureRate({ ...sizes, q });
    const { perCoefficient, standardError, failedMessages } = tally(samples, q);
    expect(standardError).toBeLessThan(0.12 * calculated.perCoefficient);
    expect(Math.abs(perCoefficient - calculated.perCoefficient)).toBeLessThan(3 * standardError);
    const sampling = 3 * Math.sqrt(failedMessages);
    expect(failedMessages).toBeLessThanOrEqual(calculated.perMessage * count + sampling);
    expect(tally(samples, 2 * calculated.bound + 1).failedMessages).toBe(0);
  }
});
