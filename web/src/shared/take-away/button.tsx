import { lazy, Suspense, useState, type ReactNode, type RefObject } from 'react';
import { Button } from '../controls/buttons.tsx';
import { ErrorBoundary } from '../page/error-boundary.tsx';
import type { WorkingSource } from '../working/working.ts';

const TakeAway = lazy(() => import('./dialog.tsx'));

interface TakeAwayButtonProps {
  name: string;
  element: RefObject<HTMLElement | null>;
  working?: WorkingSource;
}

export function TakeAwayButton({ element, ...props }: TakeAwayButtonProps): ReactNode {
  const [figure, setFigure] = useState<HTMLElement | null>(null);
  return (
    <>
      <Button
        variant="quiet"
        icon="download"
        aria-haspopup="dialog"
        onClick={() => setFigure(element.current)}
      >
        Take away
      </Button>
      {figure && (
        <ErrorBoundary>
          <Suspense>
            <TakeAway {...props} figure={figure} onClose={() => setFigure(null)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
