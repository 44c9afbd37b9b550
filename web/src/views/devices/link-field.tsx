import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { TextField } from '../../shared/controls/fields.tsx';
import { MAX_PASTE_LENGTH } from '../../shared/parsing/parse-bytes.ts';
import { InputScope } from '../../shared/state/input-scope.tsx';
import { useKept } from '../../shared/state/use-kept.ts';
import { formatCount } from '../../shared/text/format.ts';
import { findLink, routeOf } from './formats/links.ts';
import * as text from './text.tsx';

interface Pasted {
  value: string;
  error?: string;
}

/** Opens a link as soon as it is whole. Only the link reaches the address, and no text around it. */
export function LinkField({ label, hint }: { label: string; hint?: string }): ReactNode {
  const navigate = useNavigate();
  const [{ value, error }, setPasted] = useKept<Pasted>(label, { value: '' });

  function paste(value: string): void {
    if (value.length > MAX_PASTE_LENGTH) {
      const error = `Paste at most ${formatCount(MAX_PASTE_LENGTH)} characters.`;
      return setPasted({ value, error });
    }
    const link = findLink(value);
    if (!link) return setPasted({ value, error: value.trim() && text.noLink });
    if ('damage' in link) {
      const { title, detail } = text.explainDamage(link.kind, link.damage);
      return setPasted({ value, error: `${title}. ${detail}` });
    }
    setPasted({ value: '' });
    void navigate(routeOf(link));
    window.scrollTo(0, 0);
    document.getElementById('main')?.focus({ preventScroll: true });
  }

  return (
    <InputScope>
      <TextField {...{ label, hint, value, error }} rows={2} onChange={paste} />
    </InputScope>
  );
}
