import { useId, type KeyboardEvent, type ReactNode } from 'react';
import { useTitle } from '../page/title.ts';
import type { Option } from './fields.tsx';

interface TabsProps<Value> {
  label: string;
  options: readonly (Option<Value> & { label: string })[];
  value: Value;
  onChange: (value: Value) => void;
  /** A field or two, beside the tabs. */
  aside?: ReactNode;
  /** The selected tab is named in the page's title, unless the tabs are only a detail of the page. */
  minor?: boolean;
  /** The panel of the selected tab. */
  children: ReactNode;
}

export function Tabs<Value extends string | number>({
  label,
  options,
  value,
  onChange,
  aside,
  minor,
  children,
}: TabsProps<Value>): ReactNode {
  const id = useId();
  const selected = options.findIndex((option) => option.value === value);
  useTitle(minor ? undefined : options[selected]?.label);

  function move(event: KeyboardEvent): void {
    const target = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: -1 }[
      event.key
    ];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const index = (target + options.length) % options.length;
    document.getElementById(`${id}-${index}`)?.focus();
    onChange(options[index]!.value);
  }

  return (
    <div className="stack">
      <div className="tab-bar no-print">
        {aside && <div className="toolbar">{aside}</div>}
        <div className="tab-list" role="tablist" aria-label={label} onKeyDown={move}>
          {options.map((option, i) => (
            <button
              key={option.value}
              type="button"
              role="tab"
              id={`${id}-${i}`}
              aria-selected={i === selected}
              aria-controls={id}
              tabIndex={i === selected ? 0 : -1}
              onClick={() => onChange(option.value)}
            >
              {option.label}
            </button>
          ))}
        </div>
      </div>
      <div className="stack" role="tabpanel" id={id} aria-labelledby={`${id}-${selected}`}>
        {children}
      </div>
    </div>
  );
}
