import { currentAddress } from '../address/history.ts';
import { stepsOf } from './snapshot.ts';
import { visibleText } from './visible-text.ts';

/** The figure that is being taken away, and what to call it. */
export interface Subject {
  figure: HTMLElement;
  name: string;
  title: string;
  /** Such as "Step 3 of 12". Undefined if the figure has no steps. */
  step?: string;
  /** Without an extension. */
  fileName: string;
}

export function subjectOf(figure: HTMLElement, name: string): Subject {
  const [step] = stepsOf(figure);
  const place = step?.replace(/ of [\d,]+$|,/g, '');
  const words = `ntru ${currentAddress().path} ${name} ${place ?? ''}`.toLowerCase();
  return {
    figure,
    name,
    title: visibleText(figure.querySelector('.figure-title')) || document.title.split(' · ')[0]!,
    step,
    fileName: [...new Set(words.match(/[a-z\d]+/g))].join('-'),
  };
}
