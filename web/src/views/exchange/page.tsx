import type { ReactNode } from 'react';
import * as z from 'zod';
import { useAddress } from '../../shared/address/use-address.tsx';
import { NumberField, SeedField } from '../../shared/fields.tsx';
import { formatBytes, formatCount } from '../../shared/format.ts';
import { Controls, Page, Section, Stats } from '../../shared/layout.tsx';
import { checkFlip } from '../../shared/scheme/check-flip.tsx';
import { entryParameters } from '../../shared/scheme/entry-reference.ts';
import { FAMILY_NAMES, findSet, isToy, SetField, setParameter } from '../../shared/scheme/sets.tsx';
import { ExchangeFigure } from './exchange-figure.tsx';
import { OwnKeys } from './own-keys.tsx';
import * as text from './text.tsx';

const DEFAULT_SET = 'sntrup761';

const schema = z.object({
  set: setParameter.default(DEFAULT_SET),
  seed: entryParameters.seed,
  flip: entryParameters.flip,
});

export default function ExchangePage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  const { set, seed } = state;
  const { family, n, q, lengths } = findSet(set);
  const { flip, bits, flipNotice } = checkFlip(set, state.flip, () =>
    update({ flip: undefined }, 'replace'),
  );
  return (
    <Page title={text.title} lede={text.lede}>
      {notice}
      {flipNotice}
      <ExchangeFigure set={set} seed={seed} flip={flip} onFlip={(bit) => update({ flip: bit })} />
      <Controls>
        <SetField value={set} onChange={(name) => update({ set: name, flip: undefined })} />
        <SeedField value={seed} onChange={(value, mode) => update({ seed: value }, mode)} />
        {flip !== undefined && (
          <NumberField
            label="Flipped bit"
            min={0}
            max={bits - 1}
            value={flip}
            onChange={(bit) => update({ flip: bit }, 'replace')}
          />
        )}
      </Controls>
      <Stats
        items={[
          { label: 'Family', value: FAMILY_NAMES[family] },
          { label: 'Coefficients', value: formatCount(n) },
          { label: 'Modulus', value: formatCount(q) },
          { label: 'Public key', value: formatBytes(lengths.publicKey) },
          { label: 'Secret key', value: formatBytes(lengths.secretKey) },
          { label: 'Ciphertext', value: formatBytes(lengths.ciphertext) },
        ]}
      />
      <Section title="Bring your own key">
        <p className="prose">{text.ownKeys}</p>
        <OwnKeys sampleSet={isToy(set) ? DEFAULT_SET : set} />
      </Section>
    </Page>
  );
}
