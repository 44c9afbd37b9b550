import type { ReactNode } from 'react';
import { Button } from '../controls/buttons.tsx';
import { useLetterKeys } from './shortcuts.ts';
import { present } from './start-and-stop.ts';

interface PresentButtonProps {
  /** The name of the figure to start with. */
  figure: string;
  children?: ReactNode;
}

export function PresentButton({ figure, children = 'Present' }: PresentButtonProps): ReactNode {
  const hasKey = useLetterKeys(({ on }) => on);
  return (
    <Button
      variant="quiet"
      icon="present"
      className="present-button"
      title={`Show this full screen${hasKey ? ' (key: P)' : ''}`}
      aria-keyshortcuts={hasKey ? 'P' : undefined}
      onClick={() => present(figure)}
    >
      {children}
    </Button>
  );
}
