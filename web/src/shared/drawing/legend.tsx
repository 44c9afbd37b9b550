import './drawing.css';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** `mark` is a colour for a square, or a piece of SVG, 26 by 10. Without it the words stand alone. */
export interface LegendEntry {
  words: ReactNode;
  mark?: ReactNode;
  link?: string;
}

/** Says what the marks of a picture mean. */
export function Legend({ entries }: { entries: LegendEntry[] }): ReactNode {
  return (
    <ul className="drawing-legend">
      {entries.map(({ words, mark, link }, i) => (
        <li key={i}>
          {mark && (
            <svg width={typeof mark === 'string' ? 10 : 26} height={10} aria-hidden>
              {typeof mark === 'string' ? <rect width={10} height={10} fill={mark} /> : mark}
            </svg>
          )}
          {link ? <Link to={link}>{words}</Link> : words}
        </li>
      ))}
    </ul>
  );
}
