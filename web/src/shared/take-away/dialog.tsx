import './dialog.css';
import { useCallback, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { Tabs } from '../controls/tabs.tsx';
import { Dialog } from '../page/dialog.tsx';
import { Notice } from '../page/notice.tsx';
import { useIsRefused } from '../state/input-scope.tsx';
import type { WorkingSource } from '../working/working.ts';
import { CodePanel, LANGUAGES } from './code-panel.tsx';
import { FramePanel } from './frame-panel.tsx';
import { PicturePanel } from './picture-panel.tsx';
import { takeSnapshot } from './snapshot.ts';
import { subjectOf } from './subject.ts';
import * as text from './text.ts';
import { useMade } from './use-made.ts';

interface TakeAwayProps {
  figure: HTMLElement;
  name: string;
  working?: WorkingSource;
}

type Tab = 'picture' | keyof typeof LANGUAGES | 'frame';

function onAgeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { subtree: true, attributeFilter: ['data-age'] });
  return () => observer.disconnect();
}

/** How a `Result` round the figure, or in it, is marked. Undefined if all of them are current. */
function useAge(figure: HTMLElement): string | undefined {
  const refused = useIsRefused();
  const age = useSyncExternalStore(onAgeChange, () => {
    const result = figure.closest('[data-age]') ?? figure.querySelector('[data-age]');
    return result?.getAttribute('data-age') ?? undefined;
  });
  return refused ? 'old' : age;
}

/** All of it is of the figure as it stood when this was mounted, even if a measurement goes on. */
function Choices({ figure, name, working: latest }: TakeAwayProps): ReactNode {
  const [tab, setTab] = useState<Tab>('picture');
  const [{ subject, work }] = useState(() => ({ subject: subjectOf(figure, name), work: latest }));
  const snapshot = useMade(useCallback(() => takeSnapshot(figure), [figure]));
  const working = useMade(work);
  const languages = Object.entries(work ? LANGUAGES : {}) as [Tab, { label: string }][];
  const options: { value: Tab; label: string }[] = [
    { value: 'picture', label: 'Picture' },
    ...languages.map(([value, { label }]) => ({ value, label })),
    { value: 'frame', label: 'Embed' },
  ];
  return (
    <>
      <p className="take-away-subject">
        {[subject.title, subject.step].filter(Boolean).join(' · ')}
      </p>
      <Tabs minor label="What to take" options={options} value={tab} onChange={setTab}>
        {tab === 'picture' ? (
          <PicturePanel subject={subject} snapshot={snapshot} />
        ) : tab === 'frame' ? (
          <FramePanel subject={subject} />
        ) : (
          <CodePanel key={tab} language={tab} working={working} fileName={subject.fileName} />
        )}
      </Tabs>
    </>
  );
}

export default function TakeAway(props: TakeAwayProps & { onClose: () => void }): ReactNode {
  const { onClose, ...choices } = props;
  const age = useAge(props.figure);
  // Back changes the figure behind the dialog.
  useEffect(() => {
    addEventListener('popstate', onClose);
    return () => removeEventListener('popstate', onClose);
  }, [onClose]);
  return (
    <Dialog title="Take this figure away" className={age ? '' : 'take-away'} onClose={onClose}>
      {age === undefined && <Choices {...choices} />}
      {age === 'updating' && <p aria-busy="true">{text.updating}</p>}
      {age === 'old' && (
        <Notice tone="warning" title={text.oldTitle}>
          {text.old}
        </Notice>
      )}
    </Dialog>
  );
}
