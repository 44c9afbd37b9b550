import type { ReactNode } from 'react';
import { pageLink } from '../address/display.ts';
import { useEmbedded } from '../address/history.ts';
import { Button } from '../controls/buttons.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { embedCode, embedLink } from './embedding.ts';

const viewCode = (): string =>
  embedCode(
    embedLink(),
    document.title,
    document.querySelector<HTMLElement>('.page')!.offsetHeight,
  );

export function Share(): ReactNode {
  return (
    <div className="share no-print">
      {useEmbedded() ? (
        <Button
          variant="quiet"
          icon="link"
          onClick={() => window.open(pageLink(), '_blank', 'noopener')}
        >
          Open in the playground
        </Button>
      ) : (
        <>
          <CopyButton icon="link" text={pageLink}>
            Copy link
          </CopyButton>
          <CopyButton icon="code" text={viewCode}>
            Copy embed code
          </CopyButton>
        </>
      )}
    </div>
  );
}
