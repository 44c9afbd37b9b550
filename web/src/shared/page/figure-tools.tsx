import type { ReactNode, RefObject } from 'react';
import type { WorkingSource } from '../working/working.ts';
import { changeAddress, pageLink, useLoneFigure, WHOLE_PAGE } from '../address/display.ts';
import { useEmbedded } from '../address/history.ts';
import { Button } from '../controls/buttons.tsx';
import { PresentButton } from '../present/present-button.tsx';
import { TakeAwayButton } from '../take-away/button.tsx';

interface FigureToolsProps {
  name: string;
  working?: WorkingSource;
  element: RefObject<HTMLElement | null>;
}

/** Leads from a lone figure to its page. From an iframe, that opens in a tab of its own. */
function WholePageLink(): ReactNode {
  const embedded = useEmbedded();
  if (!useLoneFigure()) return null;
  const open = (): unknown =>
    embedded ? window.open(pageLink(), '_blank', 'noopener') : changeAddress(WHOLE_PAGE, 'push');
  return (
    <Button variant="quiet" icon="link" onClick={open}>
      Open in the playground
    </Button>
  );
}

/** The buttons under a figure. They are part of the first screen, so each loads its work on demand. */
export function FigureTools(props: FigureToolsProps): ReactNode {
  return (
    <div className="figure-tools no-print">
      <PresentButton figure={props.name} />
      <TakeAwayButton {...props} />
      <WholePageLink />
    </div>
  );
}
