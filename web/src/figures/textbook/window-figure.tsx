import type { ReactNode } from 'react';
import { Figure } from '../../shared/page/figure.tsx';
import { Notice } from '../../shared/page/notice.tsx';
import { OnPage } from '../../shared/present/staged.tsx';
import { Inline } from '../../shared/text/prose.tsx';
import { Verdict } from '../../shared/worker/result.tsx';
import { verdict, windowCaption } from './text.ts';
import { WindowPlot } from '../../shared/window/window-plot.tsx';
import type { Solution } from './worker.ts';

/** Why this decryption worked or failed. Nothing, if there is no decryption. */
export function WindowFigure({
  solution,
  children,
}: {
  solution: Solution;
  children?: ReactNode;
}): ReactNode {
  const { a, wrapped, trace } = solution;
  if (!a) return null;
  const outcome = verdict(solution);
  return (
    <Figure
      name="window"
      sentence={<Inline text={windowCaption(solution)} />}
      working={async () => (await import('./working.ts')).textbookWorking(solution)}
      caption={<Inline text={windowCaption(solution)} />}
    >
      <WindowPlot exact={wrapped ? trace.exact! : a} lifted={a} window={trace.window} />
      {outcome && (
        <Verdict>
          <Notice tone={trace.decrypts ? 'good' : 'warning'}>
            <Inline text={outcome} />
          </Notice>
        </Verdict>
      )}
      <OnPage>{children}</OnPage>
    </Figure>
  );
}
