import './pictures.css';
import { memo, type ReactNode } from 'react';
import { Legend } from '../../shared/drawing/legend.tsx';
import { Inline } from '../../shared/text/prose.tsx';

interface PictureKeyProps {
  /** For each CSS class of the picture's marks, what it means. */
  meanings: Record<string, string>;
  note?: string;
}

export const PictureKey = memo(function PictureKey({ meanings, note }: PictureKeyProps): ReactNode {
  const entries = Object.entries(meanings).map(([className, meaning]) => ({
    words: <Inline text={meaning} />,
    mark: (
      <rect
        className={className}
        x={9}
        y={0.75}
        width={16}
        height={8.5}
        rx={className === 'cell-changed' ? 4 : 1}
      />
    ),
  }));
  return <Legend entries={note ? [...entries, { words: <Inline text={note} /> }] : entries} />;
});
