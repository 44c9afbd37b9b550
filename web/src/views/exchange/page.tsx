import type { ReactNode } from 'react';
import * as v from 'valibot';
import { seedParameter, withDefault } from '../../shared/address/schema.ts';
import { useAddress } from '../../shared/address/use-address.tsx';
import { NumberField, SeedField } from '../../shared/controls/fields.tsx';
import { formatCount } from '../../shared/text/format.ts';
import { Controls, Page, Section } from '../../shared/page/layout.tsx';
import { checkFlip } from '../../shared/scheme/check-flip.tsx';
import { SetField } from '../../shared/scheme/set-field.tsx';
import {
  FAMILY_NAMES,
  findSet,
  flipParameter,
  isToy,
  setParameter,
} from '../../shared/scheme/sets.ts';
import { InputScope } from '../../shared/state/input-scope.tsx';
import { ExchangeFigure } from '../../figures/exchange/exchange-figure.tsx';
import { OwnKeys } from './own-keys.tsx';
import * as text from './text.tsx';

const DEFAULT_SET = 'sntrup761';

const schema = v.object({
  set: withDefault(setParameter, DEFAULT_SET),
  seed: seedParameter,
  flip: v.optional(flipParameter),
});

export default function ExchangePage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  const { set, seed } = state;
  const { family, n, q } = findSet(set);
  const { flip, bits, flipNotice } = checkFlip(set, state.flip, () =>
    update({ flip: undefined }, 'replace'),
  );
  return (
    <Page title={text.title} lede={text.lede}>
      {notice}
      {flipNotice}
      <div className="toolbar">
        <SetField value={set} onChange={(name) => update({ set: name, flip: undefined })} />
        <span className="muted">
          {FAMILY_NAMES[family]}: {formatCount(n)} coefficients modulo {formatCount(q)}
        </span>
      </div>
      <ExchangeFigure set={set} seed={seed} flip={flip} onFlip={(bit) => update({ flip: bit })} />
      <Controls>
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
      <Section title="Try it with a friend">
        <p className="prose">{text.twoDevices}</p>
      </Section>
      <Section title="Bring your own key">
        <p className="prose">{text.ownKeys}</p>
        <InputScope>
          <OwnKeys sampleSet={isToy(set) ? DEFAULT_SET : set} />
        </InputScope>
      </Section>
    </Page>
  );
}
