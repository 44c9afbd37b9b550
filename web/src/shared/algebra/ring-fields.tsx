import { parsePolynomial, type Ring, type RingName } from 'ntru-playground/teach';
import { useMemo, type ReactNode } from 'react';
import * as z from 'zod';
import { integerParameter } from '../address/schema.ts';
import { Button } from '../buttons.tsx';
import { NumberField, SelectField, TextField } from '../fields.tsx';
import { Formula } from '../formula.tsx';
import { listText, polynomialTex, ringLabels } from './notation.ts';

export const MAX_N = 1500;
export const MAX_Q = 2 ** 20;
const ringNames = Object.keys(ringLabels) as RingName[];

/** The part of an address that names a ring and a step. */
export function ringParameters(defaults: Ring) {
  return {
    ring: z.enum(ringNames).default(defaults.ring),
    n: integerParameter(2, MAX_N).default(defaults.n),
    q: integerParameter(2, MAX_Q).default(defaults.q),
    step: integerParameter(0, 99_999).default(0),
  };
}

export function RingFields({
  value,
  onChange,
}: {
  value: Ring;
  onChange: (patch: Partial<Ring>, mode: 'push' | 'replace') => void;
}): ReactNode {
  return (
    <>
      <SelectField
        label="Ring: modulo"
        options={ringNames.map((ring) => ({ value: ring, label: ringLabels[ring] }))}
        value={value.ring}
        onChange={(ring) => onChange({ ring }, 'push')}
      />
      <NumberField
        label="Size n"
        min={2}
        max={MAX_N}
        value={value.n}
        onChange={(n) => onChange({ n }, 'replace')}
      />
      <NumberField
        label="Modulus q"
        min={2}
        max={MAX_Q}
        value={value.q}
        onChange={(q) => onChange({ q }, 'replace')}
      />
    </>
  );
}

/** What a visitor typed, and what it means. All is undefined if they typed nothing. */
export interface Typed {
  text?: string;
  coefficients?: number[];
  error?: string;
}

export function readTyped(text: string | undefined, n: number): Typed {
  if (text === undefined) return {};
  try {
    return { text, coefficients: parsePolynomial(text, n) };
  } catch (error) {
    return { text, error: (error as Error).message };
  }
}

interface PolynomialFieldProps {
  label: string;
  typed: Typed;
  /** The coefficients in use while nothing is typed. */
  fallback?: ArrayLike<number>;
  onChange: (text: string) => void;
}

/** A polynomial in any spelling, with the way it was read beneath it. */
export function PolynomialField({
  label,
  typed,
  fallback,
  onChange,
}: PolynomialFieldProps): ReactNode {
  const coefficients = typed.coefficients ?? fallback;
  const [list, tex] = useMemo(
    () => (coefficients ? [listText(coefficients), polynomialTex(coefficients)] : ['', '']),
    [coefficients],
  );
  return (
    <TextField
      wide
      label={label}
      value={typed.text ?? list}
      error={typed.error}
      hint={coefficients && <Formula tex={`= ${tex}`} />}
      onChange={onChange}
    />
  );
}

export function Examples<State>({
  examples,
  onPick,
}: {
  examples: Record<string, State>;
  onPick: (state: State) => void;
}): ReactNode {
  return (
    <div className="row no-print" role="group" aria-label="Examples">
      <span className="field-label">Examples</span>
      {Object.entries(examples).map(([name, state]) => (
        <Button key={name} onClick={() => onPick(state)}>
          {name}
        </Button>
      ))}
    </div>
  );
}
