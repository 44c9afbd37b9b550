import './presenter.css';
import './presented.css';
import { useEffect, useEffectEvent, useSyncExternalStore, type ReactNode } from 'react';
import { changeAddress, useSlideNumber } from '../address/display.ts';
import { IconButton } from '../controls/buttons.tsx';
import { Transport } from '../steps/transport.tsx';
import { showDialog } from './shortcuts.ts';
import { SlideContext, useStage, type Slot } from './stage.ts';
import { fillScreen, restorePage, stopPresenting } from './start-and-stop.ts';
import { useClicker } from './use-clicker.ts';
import { useFit } from './use-fit.ts';

const refTo = (slot: Slot) => (element: HTMLElement | null) =>
  useStage.setState({ [slot]: element });
const sentenceSlot = refTo('sentence');
const titleSlot = refTo('title');
const transportSlot = refTo('transport');
const controlsSlot = refTo('controls');

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}

const canFillScreen = (): boolean => document.fullscreenEnabled && !document.fullscreenElement;

/** Steps through the slides of a figure that has no transport of its own. */
function Slides({ count }: { count: number }): ReactNode {
  const slide = useSlideNumber(count);
  return (
    <SlideContext value={slide}>
      <Transport
        label="Slide"
        position={slide}
        count={count}
        stepsPerSecond={0.2}
        onChange={(to) => changeAddress({ slide: to || undefined })}
      />
    </SlideContext>
  );
}

/** What surrounds a presented figure: its sentence above, and the step count and the buttons below. */
export function Presenter({ name }: { name: string }): ReactNode {
  const { steps, slides, deck } = useStage();
  const click = useClicker();
  const offersFullScreen = useSyncExternalStore(onFullScreenChange, canFillScreen);
  useFit();

  const restore = useEffectEvent(() => restorePage(name));
  useEffect(() => {
    // The page's type size changes with the presentation, and charts read it again on this event.
    function project(on: boolean): void {
      document.documentElement.classList.toggle('projected', on);
      dispatchEvent(new Event('resize'));
    }
    project(true);
    return () => {
      project(false);
      restore();
    };
  }, []);
  useEffect(() => document.getElementById('main')!.focus({ preventScroll: true }), [name]);

  const atStart = !steps?.position && (deck?.atStart ?? true);
  const atEnd = (!steps || steps.position >= steps.count - 1) && (deck?.atEnd ?? true);
  return (
    <>
      <header className="stage-sentence" ref={sentenceSlot} aria-live="polite" />
      <footer className="stage-foot">
        <div className="stage-controls toolbar" ref={controlsSlot} />
        <div className="stage-bar">
          <div className="stage-title">
            {deck && <strong>{deck.place}</strong>}
            <span ref={titleSlot} />
          </div>
          <div ref={transportSlot} />
          {slides && <Slides key={name} count={slides} />}
          <div className="stage-buttons no-print">
            {(steps ?? deck) && (
              <>
                <IconButton
                  icon="back"
                  label="Previous (Page Up)"
                  aria-disabled={atStart}
                  onClick={() => click(-1)}
                />
                <IconButton
                  icon="forward"
                  label="Next (Page Down)"
                  aria-disabled={atEnd}
                  onClick={() => click(1)}
                />
              </>
            )}
            <IconButton icon="qr" label="QR code (Q)" onClick={() => showDialog('link')} />
            <IconButton icon="keys" label="Keys (?)" onClick={() => showDialog('keys')} />
            {offersFullScreen && (
              <IconButton icon="expand" label="Full screen (F)" onClick={fillScreen} />
            )}
            <IconButton icon="cross" label="Stop presenting (Esc)" onClick={stopPresenting} />
          </div>
        </div>
      </footer>
    </>
  );
}
