import type { ReactNode } from 'react';
import { Docked } from '../page/dock.tsx';
import { Placeholder } from '../page/layout.tsx';
import { useIsRefused } from '../state/input-scope.tsx';
import type { Work } from './hooks.ts';
import { WorkStatus } from './work-status.tsx';

interface ResultProps {
  /** Leave it out if the result needs no worker. */
  work?: Work & { stale?: boolean };
  /**
   * Give it to one result of each piece of work. That one shows why the work failed, and holds a
   * screen's height until the first answer, so that the page does not jump.
   */
  main?: boolean;
  /** What was computed. Keep the fields that it depends on outside, since an old result is inert. */
  children?: ReactNode;
}

/** Marks what it holds as old, and hides its verdicts, unless it answers the input on screen. */
export function Result({ work, main, children }: ResultProps): ReactNode {
  const refused = useIsRefused();
  const empty = work !== undefined && work.data === undefined;
  const status = main && work && <WorkStatus work={work} />;
  if (empty && !children) {
    return main && work.pending ? <Placeholder>{status}</Placeholder> : status;
  }
  const overtaken = work?.stale && (work.pending ? 'updating' : 'old');
  const age = refused ? 'old' : overtaken || undefined;
  return (
    <div className="result" data-age={age}>
      {age === 'old' && (
        <p className="old-mark" role="status">
          Old result, for earlier input
        </p>
      )}
      <div className="stack" inert={age === 'old'}>
        {children}
      </div>
      {work?.stale ? <Docked>{status}</Docked> : status}
    </div>
  );
}

/** A conclusion, such as "The key is broken". An old `Result` hides it, and keeps its place. */
export function Verdict({ children }: { children: ReactNode }): ReactNode {
  return <div className="verdict">{children}</div>;
}
