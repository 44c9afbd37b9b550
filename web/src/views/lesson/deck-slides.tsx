import { useLayoutEffect, type ReactNode } from 'react';
import { changeAddress } from '../../shared/address/display.ts';
import { navigator } from '../../shared/address/history.ts';
import { linkTo } from '../../shared/address/links.ts';
import { Figure } from '../../shared/page/figure.tsx';
import { useStage } from '../../shared/present/stage.ts';
import { Prose } from '../../shared/text/prose.tsx';
import { deck, placeInDeck, TEXT_SLIDES, type TextSlideName } from './deck.ts';
import { chapterIds, chapters, type ChapterId } from './text.ts';

function Words({ chapter, slide }: { chapter: ChapterId; slide: TextSlideName }): ReactNode {
  const { title, lede, question, answer } = chapters[chapter];
  if (slide === 'title') {
    return (
      <>
        <span className="eyebrow">Chapter {chapterIds.indexOf(chapter) + 1}</span>
        <h2>{title}</h2>
        <Prose text={lede} />
      </>
    );
  }
  return (
    <>
      <span className="eyebrow">Question</span>
      <Prose text={question} />
      {slide === 'answer' && (
        <>
          <span className="eyebrow">Answer</span>
          <Prose text={answer} />
        </>
      )}
    </>
  );
}

/** Joins the presented `figure` to the rest of the lesson, and draws it if it is a slide of words. */
export function DeckSlides({ chapter, figure }: { chapter: ChapterId; figure: string }): ReactNode {
  useLayoutEffect(() => {
    const at = placeInDeck(chapter, figure);
    function turn(direction: 1 | -1): void {
      const { needs, ...to } = deck[at + direction]!;
      // As on the page, a chapter starts from its own example.
      if (to.chapter !== chapter) navigator.push(linkTo('/lesson', { ...to, present: 1 }));
      else changeAddress({ ...needs, figure: to.figure, slide: undefined });
    }
    const place = `Chapter ${chapterIds.indexOf(chapter) + 1} of ${chapterIds.length}`;
    useStage.setState({ deck: { place, atStart: at === 0, atEnd: at === deck.length - 1, turn } });
    return () => useStage.setState({ deck: undefined });
  }, [chapter, figure]);

  const slide = TEXT_SLIDES.find((name) => name === figure);
  return (
    slide && (
      <Figure key={`${chapter} ${slide}`} name={slide}>
        <div className={`deck-words deck-${slide}`}>
          <Words {...{ chapter, slide }} />
        </div>
      </Figure>
    )
  );
}
