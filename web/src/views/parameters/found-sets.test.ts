import { loadLab } from 'ntru-playground/lab';
import { expect, test } from 'vitest';
import { foundSets } from './found-sets.ts';
import { paperRows } from './paper.ts';

test('the saved sets are what the search gives today', async () => {
  const lab = await loadLab();
  for (const saved of foundSets.filter((_, i) => i % 60 === 0)) {
    const { p, q, securityBits } = saved;
    expect(lab.searchParameters({ p: [p, p], q: [q, q] })).toEqual([
      { ...saved, securityBits: expect.closeTo(securityBits, 1) },
    ]);
  }
});

test("they include the paper's rows", () => {
  for (const { p, q, t } of paperRows.filter(({ p }) => p < 770)) {
    expect(foundSets).toContainEqual(expect.objectContaining({ p, q, t }));
  }
});
