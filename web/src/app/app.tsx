import '../shared/present/alone.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, Suspense, useEffect, useRef, type ReactNode } from 'react';
import { Link, Router, useLocation } from 'react-router';
import { navigator, useCurrentAddress, useEmbedded } from '../shared/address/history.ts';
import { ErrorBoundary } from '../shared/page/error-boundary.tsx';
import { reportHeight } from '../shared/page/embedding.ts';
import { Page } from '../shared/page/layout.tsx';
import { useTitle } from '../shared/page/title.ts';
import { useLoneFigure, usePresenting } from '../shared/address/display.ts';
import { MissingFigure } from '../shared/present/missing-figure.tsx';
import { useDialog, useShortcuts } from '../shared/present/shortcuts.ts';
import { useStage } from '../shared/present/stage.ts';
import { queries } from '../shared/worker/jobs.ts';
import { RunningJobs } from '../shared/worker/running-jobs.tsx';
import { Footer, Masthead } from './frame.tsx';
import { views } from './views.ts';

const Presenter = lazy(() =>
  import('../shared/present/presenter.tsx').then(({ Presenter }) => ({ default: Presenter })),
);
const OpenDialog = lazy(() =>
  import('../shared/present/dialogs.tsx').then(({ OpenDialog }) => ({ default: OpenDialog })),
);

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queries}>
      <Router location={useCurrentAddress()} navigator={navigator}>
        <Site />
      </Router>
      <RunningJobs />
    </QueryClientProvider>
  );
}

function Site(): ReactNode {
  const path = useLocation().pathname.replace(/(.)\/$/, '$1');
  const embedded = useEmbedded();
  const figure = useLoneFigure();
  const presenting = usePresenting();
  const figureState = useStage((stage) =>
    stage.figure ? 'shown' : stage.missing ? 'missing' : 'awaited',
  );
  const framed = !embedded && !figure;
  const dialog = useDialog(({ open }) => open);
  useShortcuts();
  const view = views.find((candidate) => candidate.path === path);

  useTitle(view?.title ?? 'Not found', 'view');

  const main = useRef<HTMLElement>(null);
  const shown = useRef(view);
  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    window.scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [view]);
  useEffect(() => (embedded ? reportHeight(main.current!) : undefined), [embedded]);

  return (
    <div
      className={`site${embedded ? ' embedded' : ''}${presenting ? ' presenting' : ''}`}
      data-lone-figure={figure && figureState}
    >
      {framed && <Masthead current={view} />}
      <main ref={main} id="main" tabIndex={-1}>
        {figure && figureState !== 'shown' && (
          <MissingFigure key={`${path} ${figure}`} name={figure} />
        )}
        <ErrorBoundary key={path}>
          <Suspense
            fallback={
              <p className="loading" aria-busy="true">
                Loading…
              </p>
            }
          >
            {view ? <view.Page /> : <NotFound path={path} />}
          </Suspense>
        </ErrorBoundary>
      </main>
      {framed && <Footer current={view} />}
      <ErrorBoundary>
        <Suspense>{figure && presenting && <Presenter name={figure} />}</Suspense>
        <Suspense>{dialog && <OpenDialog />}</Suspense>
      </ErrorBoundary>
    </div>
  );
}

function NotFound({ path }: { path: string }): ReactNode {
  return (
    <Page
      title="No such page"
      lede={
        <>
          The link asks for <code>{path.slice(0, 60)}</code>, which is none of these.
        </>
      }
    >
      <ul className="prose">
        {views.map((view) => (
          <li key={view.path}>
            <Link to={view.path}>{view.title}</Link>: {view.summary}
          </li>
        ))}
      </ul>
    </Page>
  );
}
