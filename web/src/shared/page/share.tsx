import type { ReactNode } from 'react';
import { pageLink } from '../address/display.ts';
import { useEmbedded } from '../address/history.ts';
import { Button } from '../controls/buttons.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { useStudentLink } from '../present/class-link.ts';
import { embedCode, embedLink, studentFrame } from './embedding.ts';

function viewCode(offered?: string): string {
  const { src, title } = offered
    ? studentFrame(offered)
    : { src: embedLink(), title: document.title };
  return embedCode(src, title, document.querySelector<HTMLElement>('.page')!.offsetHeight);
}

export function Share(): ReactNode {
  const { link: offered, task } = useStudentLink() ?? {};
  const disabled = task === 'old';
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
          <CopyButton disabled={disabled} icon="link" text={offered ?? pageLink}>
            {offered ? 'Copy the student’s link' : 'Copy link'}
          </CopyButton>
          <CopyButton disabled={disabled} icon="code" text={() => viewCode(offered)}>
            Copy embed code
          </CopyButton>
        </>
      )}
    </div>
  );
}
