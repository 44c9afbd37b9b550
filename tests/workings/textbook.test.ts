import { parsePolynomial } from 'ntru-playground/teach';
import { presets } from '../../web/src/figures/textbook/presets.ts';
import { textbookWorking } from '../../web/src/figures/textbook/working.ts';
import { apiOf, describeWorkings } from './harness.ts';

describeWorkings('textbook', async () => {
  const { solve } = await apiOf(() => import('../../web/src/figures/textbook/worker.ts'));
  const work = async ({ order, residues, ...scheme }, inputs = {}) =>
    textbookWorking(await solve(scheme, inputs, '1'), { order, residues });
  const read = ({ settings, texts }) =>
    Object.fromEntries(
      Object.entries(texts).map(([name, text]) => [
        name,
        text ? parsePolynomial(text, settings.n) : null,
      ]),
    );

  const { settings } = presets.wikipedia;
  const { f, m, r } = read(presets.wikipedia);
  const { h, e } = await solve(settings, read(presets.wikipedia), '1');
  const none = { f: null, g: null, m: null, r: null };
  return Promise.all([
    ...Object.values(presets).map((preset) => work(preset.settings, read(preset))),
    work({ ...presets.failure.settings, halfQ: 'negative' }, read(presets.failure)),
    work(settings, { ...none, f }),
    work(settings, { ...none, f, e }),
    work({ ...settings, residues: 'centred' }, { ...none, h, m, r }),
    work({ ...settings, p: 2, q: 127 }),
    work({ ...settings, p: 4, q: 243 }),
    work({ ...settings, n: 107, q: 64 }),
  ]);
});
