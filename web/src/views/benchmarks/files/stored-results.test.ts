// The samples are files as users have saved them. They must always open, and are never rewritten.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { resultsFileSchema } from '../../../../../benches/format.ts';
import { readResults } from './read-results.ts';

describe.each(['version-1.json', 'version-1.csv'])('%s', (name) => {
  const text = readFileSync(new URL(`samples/${name}`, import.meta.url), 'utf8');

  test('opens whole', () => {
    const [{ platform, results, ...file }] = readResults(text);
    const provenance = { ...file.provenance, ...results[1].provenance };
    expect(platform).toBe('avr');
    expect(provenance).toMatchObject({ processor: 'ATmega1284', clockHz: 20_000_000 });
    expect(provenance.flags).toMatch(/^-mmcu=atmega1284/);
    expect(results.map((row) => row.cycles)).toEqual([98_573_625, 5_173_993, 7_689_424]);
    expect(results[1]).toMatchObject({
      ...{ set: 'sntrup653', operation: 'encaps', kind: 'simulated', stackBytes: 10_562 },
      breakdown: { products: 2_071_040, inversions: 0, sorting: 849_070 },
    });
  });

  test('when damaged, is valid or is refused with a message', () => {
    const piece = fc.constantFrom(...'",;\n\t{}[]:-.e0 ', '', 'null', '1e999', '__proto__');
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(40), piece), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.property(edits, (list) => {
      const damaged = list.reduce(
        (old, [at, cut, insert]) => old.slice(0, at) + insert + old.slice(at + cut),
        text,
      );
      let files;
      try {
        files = readResults(damaged);
      } catch (error) {
        expect(error.constructor, error.message).toBe(Error);
        return;
      }
      for (const file of files) resultsFileSchema.parse(file);
    });
    fc.assert(property, { seed: 5, numRuns: 1500 });
  });
});
