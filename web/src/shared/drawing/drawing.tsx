import './drawing.css';
import { useEffect, useRef, type ReactNode } from 'react';
import { useSize } from './use-size.ts';

interface DrawingProps {
  /** Says in words what the picture shows. */
  label: string;
  /** In pixels, or as CSS. */
  height: number | string;
  children: (width: number, height: number) => ReactNode;
}

/** An SVG as wide as its place, whose unit is the CSS pixel, so that text stays legible on a phone. */
export function Drawing({ label, height, children }: DrawingProps): ReactNode {
  const [ref, size] = useSize<HTMLDivElement>();
  const svg = useRef<SVGSVGElement>(null);
  // Paper is narrower than most screens, and a browser prints without measuring the drawing again.
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const shrink = (): void =>
      svg.current?.setAttribute('viewBox', `0 0 ${size.width} ${size.height}`);
    addEventListener('beforeprint', shrink, { signal });
    addEventListener('afterprint', () => svg.current?.removeAttribute('viewBox'), { signal });
    return () => listening.abort();
  }, [size]);
  return (
    <div ref={ref} className="drawing" style={{ height }}>
      <svg ref={svg} preserveAspectRatio="xMinYMax" role="group" aria-label={label}>
        {size.width > 0 && children(size.width, size.height)}
      </svg>
    </div>
  );
}
