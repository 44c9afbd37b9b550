import { useLayoutEffect, type RefObject } from 'react';
import { useLoneFigure } from '../address/display.ts';
import { useIsRefused } from '../state/input-scope.tsx';
import { useStage } from './stage.ts';

/**
 * Whether this figure is shown alone. The page stays mounted, so nothing typed or computed is lost:
 * the figure's ancestors are marked, and alone.css hides their other children.
 * While a field is refused the figure stands back, so that the field can be seen.
 */
export function useAlone(name: string, element: RefObject<HTMLElement | null>): boolean {
  const refused = useIsRefused();
  const alone = useLoneFigure() === name && !refused;
  useLayoutEffect(() => {
    if (!alone) return;
    const figure = element.current!;
    const ancestors: HTMLElement[] = [];
    for (let up = figure.parentElement; up && up.id !== 'main'; up = up.parentElement)
      ancestors.push(up);
    const mark = (on: boolean): void =>
      ancestors.forEach((ancestor) => ancestor.toggleAttribute('data-holds-figure', on));
    mark(true);
    useStage.setState({ figure, missing: false });
    return () => {
      mark(false);
      useStage.setState({ figure: undefined });
    };
  }, [alone, name, element]);
  return alone;
}
