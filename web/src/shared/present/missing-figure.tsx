import { useEffect, useState, type ReactNode } from 'react';
import { changeAddress, WHOLE_PAGE } from '../address/display.ts';
import { Button } from '../controls/buttons.tsx';
import { Notice } from '../page/notice.tsx';
import { useStage } from './stage.ts';

/** A page that has been idle this long will draw no more figures. */
const IDLE_MS = 500;

/** The names of the page's figures once it is idle, and undefined until then. */
function useFiguresOnceIdle(): string[] | undefined {
  const [names, setNames] = useState<string>();
  useEffect(() => {
    const main = document.getElementById('main')!;
    let timer: ReturnType<typeof setTimeout>;
    function look(): void {
      if (main.querySelector('[aria-busy="true"]:not(.awaited-figure)')) return;
      const figures = [...main.querySelectorAll<HTMLElement>('[data-figure]')];
      setNames(figures.map(({ dataset }) => dataset.figure).join(' '));
      useStage.setState({ missing: true });
    }
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(look, IDLE_MS);
    }
    const observer = new MutationObserver(wait);
    observer.observe(main, { subtree: true, childList: true, attributeFilter: ['aria-busy'] });
    wait();
    return () => {
      observer.disconnect();
      clearTimeout(timer);
      useStage.setState({ missing: false });
    };
  }, []);
  return names?.split(' ').filter(Boolean);
}

/** Stands in for the figure that the address names. If it never comes, the whole page shows why. */
export function MissingFigure({ name }: { name: string }): ReactNode {
  const names = useFiguresOnceIdle();
  if (!names) {
    return (
      <p className="loading awaited-figure" aria-busy="true">
        Loading…
      </p>
    );
  }
  // A link with refused input draws no figure at all.
  const refused = names.includes(name) || document.querySelector('main [aria-invalid=true]');
  return (
    <Notice
      tone="warning"
      title={
        refused
          ? 'The figure cannot be drawn from this input'
          : `This page has no figure named “${name.slice(0, 40)}” at the moment`
      }
      action={<Button onClick={() => changeAddress(WHOLE_PAGE)}>Continue with the page</Button>}
    >
      {refused
        ? 'Correct the field that is marked below, and the figure returns.'
        : 'The name may be mistyped, or the figure may need other input or a run first. The whole page is below.'}
      {!refused && names.length > 0 && (
        <div className="row">
          Its figures:
          {names.map((figure) => (
            <Button key={figure} onClick={() => changeAddress({ figure })}>
              {figure}
            </Button>
          ))}
        </div>
      )}
    </Notice>
  );
}
