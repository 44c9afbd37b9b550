import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../shared/controls/icon.tsx';
import { Notice, type Tone } from '../../shared/page/notice.tsx';
import type { Explanation } from './text.tsx';

type Side = 'reader' | 'writer';

const STAGES = [
  { name: 'Invite', by: 'reader' },
  { name: 'Compare', by: 'both' },
  { name: 'Reply', by: 'writer' },
  { name: 'Read', by: 'reader' },
] as const;

interface StagesProps {
  side: Side;
  at: (typeof STAGES)[number]['name'];
  /** That stage is ticked only if this device was told so. */
  compared?: boolean;
}

/** The four stages, who does each, and how far this device knows the exchange to have come. */
export function Stages({ side, at, compared }: StagesProps): ReactNode {
  const present = STAGES.findIndex(({ name }) => name === at);
  return (
    <ol className="turns" aria-label="The stages of the exchange">
      {STAGES.map(({ name, by }, i) => (
        <li key={name} aria-current={i === present ? 'step' : undefined} data-done={i < present}>
          <span className="turn-mark">
            {i < present && (by !== 'both' || compared) ? <Icon name="check" /> : i + 1}
          </span>
          <strong>{name}</strong>
          {by === 'both' ? 'together' : by === side ? 'by you' : 'by them'}
        </li>
      ))}
    </ol>
  );
}

interface TurnProps {
  /** Such as "Your turn". */
  whose: string;
  title: string;
  /** Marks the one card to act on. */
  now?: boolean;
  /** Takes the focus as it appears, in place of the button that brought it. */
  arrives?: boolean;
  children: ReactNode;
}

export function Turn({ whose, title, now, arrives, children }: TurnProps): ReactNode {
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!arrives) return;
    card.current!.focus({ preventScroll: true });
    card.current!.scrollIntoView({ block: 'nearest' });
  }, [arrives]);
  return (
    <section ref={card} className="turn" data-now={now} tabIndex={-1} aria-label={title}>
      <header>
        <span className="eyebrow">{whose}</span>
        <h2>{title}</h2>
      </header>
      {children}
    </section>
  );
}

export function Explained({
  title,
  detail,
  ...rest
}: Explanation & { tone: Tone; action?: ReactNode }): ReactNode {
  return (
    <Notice title={title} {...rest}>
      {detail}
    </Notice>
  );
}
