import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { CoefficientBars } from './coefficient-bars.tsx';
import { formatSigned } from '../text/format.ts';
import { centred, divergingWash } from '../drawing/scale.ts';
import { useSlide } from '../present/stage.ts';
import { ValueFrame, type ValueProps } from './value-frame.tsx';

interface PolynomialProps extends ValueProps {
  /** Constant term first. */
  coefficients: ArrayLike<number>;
  /** Shows residues centred on zero. Without it the numbers are shown as given. */
  modulus?: number;
  /** The size that gets the full colour and height. By default, that of the largest coefficient. */
  bound?: number;
  /** The most coefficients to show as numbers; more are drawn as bars. */
  maxNumbers?: number;
  /** Of the bars, in pixels. */
  height?: number;
}

const PRESENTED_HEIGHT = 44;

export function Polynomial({
  coefficients,
  modulus,
  bound,
  maxNumbers = 32,
  height = 64,
  ...frame
}: PolynomialProps): ReactNode {
  const values = useMemo(
    () => Array.from(coefficients, (value) => (modulus ? centred(value, modulus) : value)),
    [coefficients, modulus],
  );
  const { label, highlight } = frame;
  const barHeight = useSlide() === undefined ? height : Math.min(height, PRESENTED_HEIGHT);
  const scale = bound ?? values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  return (
    <ValueFrame {...frame}>
      {values.length <= maxNumbers ? (
        <Cells values={values} bound={scale} highlight={highlight} />
      ) : (
        <CoefficientBars {...{ values, label, highlight }} height={barHeight} bound={scale} />
      )}
    </ValueFrame>
  );
}

function Cells({
  values,
  bound,
  highlight,
}: {
  values: number[];
  bound: number;
  highlight?: readonly number[];
}): ReactNode {
  const digits = Math.max(2, ...values.map((value) => String(value).length));
  return (
    <ol className="cells" start={0} style={{ '--digits': digits } as CSSProperties}>
      {values.map((value, i) => (
        <li key={i} data-index={i} className={highlight?.includes(i) ? 'marked' : undefined}>
          <span style={{ background: divergingWash(value / bound) }}>{formatSigned(value)}</span>
        </li>
      ))}
    </ol>
  );
}
