import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { toyRings } from '../../figures/factors/address.ts';
import { linkTo } from '../../shared/address/links.ts';
import { useAddress } from '../../shared/address/use-address.tsx';
import { usePartSwitch } from '../../shared/address/use-part-switch.ts';
import { Parts } from '../../shared/controls/parts.tsx';
import { Page } from '../../shared/page/layout.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { parts, schema } from './address.ts';
import { GuessPart } from './guess-part.tsx';
import { KeyPart } from './key-part.tsx';
import { LadderPart } from './ladder-part.tsx';
import { PlanePart } from './plane/plane-part.tsx';
import { ledes } from './text.ts';

const components = {
  plane: PlanePart,
  key: KeyPart,
  ladder: LadderPart,
  guess: GuessPart,
};

export default function AttackPage(): ReactNode {
  const { state, update, notice, ignored } = useAddress(schema);
  // A link that carries a key, as the classroom's does, opens on the attack itself.
  const part = state.part ?? (state.h === undefined ? 'plane' : 'key');
  const openPart = usePartSwitch(part);
  if (part === 'leak') {
    const to = linkTo('/parameters', { part: 'factors', ...toyRings, seed: state.seed });
    return <Navigate replace to={to} />;
  }
  const Part = components[part];
  return (
    <Page title="Breaking a toy key" lede={<Inline text={ledes[part]} />}>
      {notice}
      <Parts label="Attacks" parts={parts} value={part} onChange={openPart}>
        <Part {...{ state, update, ignored }} />
      </Parts>
    </Page>
  );
}
