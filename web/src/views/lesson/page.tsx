import './lesson.css';
import { lazy, Suspense, useEffect, useRef, type ComponentType, type ReactNode } from 'react';
import { Link } from 'react-router';
import { linkTo } from '../../shared/address/links.ts';
import { useAddress } from '../../shared/address/use-address.tsx';
import { Page } from '../../shared/page/layout.tsx';
import { useTitle } from '../../shared/page/title.ts';
import { PresentButton } from '../../shared/present/present-button.tsx';
import { useEmbedded } from '../../shared/address/history.ts';
import { useLoneFigure, usePresenting } from '../../shared/address/display.ts';
import { Inline, Prose } from '../../shared/text/prose.tsx';
import { schema, type FigureProps, type State } from './address.ts';
import { DeckSlides } from './deck-slides.tsx';
import { glossary, glossaryLede } from './glossary.ts';
import { chapterIds, chapters, type ChapterId } from './text.ts';

type Stop = State['chapter'];
const stops: Stop[] = [...chapterIds, 'glossary'];
const titleOf = (stop: Stop): string => (stop === 'glossary' ? 'Glossary' : chapters[stop].title);
const to = (stop: Stop): string => linkTo('/lesson', { chapter: stop });

const modules = import.meta.glob<{ default: ComponentType<FigureProps> }>('./figures/*.tsx');
const figures = Object.fromEntries(
  chapterIds.map((id) => [id, lazy(modules[`./figures/${id}.tsx`]!)]),
);

function ChapterBody({ id, ...props }: FigureProps & { id: ChapterId }): ReactNode {
  const { before, after, question, answer, onward } = chapters[id];
  const LiveFigure = figures[id]!;
  return (
    <>
      <Prose text={before} />
      <div className="stack lesson-figure">
        <Suspense fallback={<div aria-busy="true" />}>
          <LiveFigure {...props} />
        </Suspense>
      </div>
      <Prose text={after} />
      <section className="lesson-question">
        <h2 className="eyebrow">Try it</h2>
        <Prose text={question} />
        <details>
          <summary>Show the answer</summary>
          <Prose text={answer} />
        </details>
      </section>
      <Prose text={onward} />
    </>
  );
}

function Glossary(): ReactNode {
  return (
    <dl className="lesson-glossary">
      {Object.entries(glossary).map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>
            <Inline text={meaning} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export default function LessonPage(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  const { chapter } = state;
  const index = stops.indexOf(chapter);
  const [previous, next] = [stops[index - 1], stops[index + 1]];
  useTitle(titleOf(chapter));
  const figure = useLoneFigure();
  // A course page that embeds one figure presents that figure alone.
  const hasDeck = !useEmbedded() && chapter !== 'glossary';
  const presenting = usePresenting();

  // A new chapter is read from its top, by eye and by screen reader.
  const contents = useRef<HTMLElement>(null);
  const shown = useRef(chapter);
  useEffect(() => {
    if (shown.current === chapter) return;
    shown.current = chapter;
    scrollTo(0, 0);
    contents.current?.querySelector<HTMLElement>('[aria-current]')?.focus({ preventScroll: true });
  }, [chapter]);

  return (
    <Page
      title={titleOf(chapter)}
      lede={chapter === 'glossary' ? glossaryLede : chapters[chapter].lede}
    >
      {notice}
      <nav ref={contents} className="lesson-contents no-print" aria-label="Chapters">
        <span className="eyebrow">Chapter</span>
        {stops.map((stop, i) => (
          <Link
            key={stop}
            to={to(stop)}
            title={titleOf(stop)}
            aria-current={stop === chapter ? 'page' : undefined}
          >
            {stop === 'glossary' ? 'Glossary' : i + 1}
            {stop !== 'glossary' && <span className="visually-hidden">: {titleOf(stop)}</span>}
          </Link>
        ))}
        {hasDeck && <PresentButton figure="title">Present the lesson from here</PresentButton>}
      </nav>
      {hasDeck && presenting && <DeckSlides chapter={chapter} figure={figure!} />}
      {chapter === 'glossary' ? (
        <Glossary />
      ) : (
        <ChapterBody key={chapter} id={chapter} {...{ state, update }} />
      )}
      <nav className="lesson-turn no-print" aria-label="Turn the page">
        {next && (
          <Link className="button primary" to={to(next)}>
            Next: {titleOf(next)}
          </Link>
        )}
        {previous && (
          <Link className="button quiet" to={to(previous)}>
            Back: {titleOf(previous)}
          </Link>
        )}
      </nav>
    </Page>
  );
}
