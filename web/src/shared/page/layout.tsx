import type { ComponentProps, ReactNode } from 'react';
import { Share } from './share.tsx';

interface Titled {
  title: ReactNode;
  children?: ReactNode;
}

/** The root of every view. `lede` is one sentence on what to look at. */
export function Page({ title, lede, children }: Titled & { lede: ReactNode }): ReactNode {
  return (
    <article className="page">
      <header className="page-header">
        <h1>{title}</h1>
        <div className="lede">{lede}</div>
        <Share />
      </header>
      {children}
    </article>
  );
}

export function Section({ title, id, children }: Titled & { id?: string }): ReactNode {
  return (
    <section className="section" id={id}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** A wrapping row of fields and buttons. */
export function Controls({ children }: { children: ReactNode }): ReactNode {
  return <div className="controls no-print">{children}</div>;
}

/** Content that may be wider than a phone. It scrolls by itself, from the keyboard too. */
export function ScrollX({ label, ...rest }: { label: string } & ComponentProps<'div'>): ReactNode {
  // Axe lets a section take the focus for scrolling, but not a div.
  return <section className="scroll-x" role="group" aria-label={label} tabIndex={0} {...rest} />;
}

/** Holds a screen's height for what is on its way, so that the page does not jump. */
export function Placeholder({ children }: { children?: ReactNode }): ReactNode {
  // A screen reader says nothing of what is busy, so a status inside must not be.
  return (
    <div className="figure-body placeholder" aria-busy={!children}>
      {children}
    </div>
  );
}

/** A row of headline numbers. */
export function Stats({ items }: { items: { label: ReactNode; value: ReactNode }[] }): ReactNode {
  return (
    <dl className="stats">
      {items.map(({ label, value }, i) => (
        <div key={i}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
