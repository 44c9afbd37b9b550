import 'katex/dist/katex.min.css';
import './formula.css';
import katex, { type KatexOptions } from 'katex';
import { createContext, memo, use, type ReactNode } from 'react';
import { ScrollX } from '../page/layout.tsx';

const OPTIONS: KatexOptions = {
  throwOnError: false,
  strict: false,
  trust: ({ command }) => command === '\\htmlClass',
  macros: {
    '\\secret': '\\htmlClass{role-secret}{#1}',
    '\\public': '\\htmlClass{role-public}{#1}',
    '\\random': '\\htmlClass{role-random}{#1}',
  },
};

/** In characters of TeX. A formula as short as `q = 41` stays on one line. */
const LONGEST_UNBROKEN = 20;

/** A lighter way to turn TeX into HTML, for the formulas below it. KaTeX sets those that it declines. */
export const LightTypesetter = createContext<(tex: string) => string | undefined>(() => undefined);

/** Typeset TeX. `\secret{f}`, `\public{h}` and `\random{r}` give a symbol its role's colour. */
export const Formula = memo(function Formula({
  tex,
  block = false,
}: {
  tex: string;
  block?: boolean;
}): ReactNode {
  const light = use(LightTypesetter)(tex);
  const html = light ?? katex.renderToString(tex, { ...OPTIONS, displayMode: block });
  const formula = (
    <span
      className={light && 'light-formula'}
      style={tex.length <= LONGEST_UNBROKEN ? { whiteSpace: 'nowrap' } : undefined}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
  return block ? <ScrollX label="Formula">{formula}</ScrollX> : formula;
});

/** A short formula that names a row. Browsers leave MathML out of a name, so its symbols follow. */
export const FormulaName = memo(function FormulaName({ tex }: { tex: string }): ReactNode {
  const mathml = katex.renderToString(tex, { ...OPTIONS, output: 'mathml' });
  const symbols = new DOMParser().parseFromString(mathml, 'text/html').querySelector('mrow');
  return (
    <>
      <span aria-hidden>
        <Formula tex={tex} />
      </span>
      <span className="visually-hidden">{symbols?.textContent}</span>
    </>
  );
});
