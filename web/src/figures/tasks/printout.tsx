import './tasks.css';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { LightTypesetter } from '../../shared/text/formula.tsx';
import { plainFormula } from './plain-formula.ts';

/**
 * What is printed in place of the page, by a button or by the browser's own command. It is drawn only
 * then, since a class's sheets are many. `onDone` is told when the printing has ended.
 */
export function Printout(props: { children: () => ReactNode; onDone?: () => void }): ReactNode {
  const [printing, setPrinting] = useState(false);
  const done = useEffectEvent(() => props.onDone?.());
  useEffect(() => {
    const listening = new AbortController();
    function end(): void {
      setPrinting(false);
      done();
    }
    window.addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listening);
    window.addEventListener('afterprint', end, listening);
    return () => listening.abort();
  }, []);
  if (!printing) return null;
  return createPortal(
    <div className="printout">
      <LightTypesetter value={plainFormula}>{props.children()}</LightTypesetter>
    </div>,
    document.body,
  );
}
