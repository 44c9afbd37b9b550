import { parameterSets, type Family } from 'ntru-playground';
import {
  toySets,
  type TeachingSet,
  type TeachingSetName,
  type ToySetName,
} from 'ntru-playground/teach';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { SelectField } from '../fields.tsx';

export const FAMILY_NAMES: Record<Family, string> = {
  'ntru-hps': 'NTRU-HPS',
  'ntru-hrss': 'NTRU-HRSS',
  'streamlined-ntru-prime': 'Streamlined NTRU Prime',
  'ntru-lprime': 'NTRU LPRime',
};

/** Every set that can be traced: the four toys, then the real ones. */
export const tracedSets: TeachingSet[] = [...toySets, ...parameterSets];

export function findSet(name: TeachingSetName): TeachingSet {
  return tracedSets.find((set) => set.name === name)!;
}

export function isToy(name: TeachingSetName): name is ToySetName {
  return toySets.some((set) => set.name === name);
}

export const setParameter = z.enum(
  tracedSets.map((set) => set.name),
  { error: 'there is no parameter set of that name' },
);

const OPTIONS = tracedSets.map(({ name, family }) => ({
  value: name,
  label: isToy(name) ? `${name} (toy)` : name,
  group: FAMILY_NAMES[family],
}));

export function SetField(props: {
  value: TeachingSetName;
  onChange: (name: TeachingSetName) => void;
}): ReactNode {
  return <SelectField label="Parameter set" options={OPTIONS} {...props} />;
}
