import type { ReactNode } from 'react';
import { CopyButton } from '../../shared/controls/copy-button.tsx';
import type { Snippet } from './examples.ts';

/** Comments and strings. The snippets are our own, and hold nothing trickier. */
const TOKEN = /(\/\/ .*|'[^'\n]*'|"[^"\n]*")/;

export function CodeBlock({
  language,
  code,
  children,
}: Snippet & { children?: ReactNode }): ReactNode {
  const tokens = code.split(TOKEN).map((token, i) => {
    if (i % 2 === 0) return token;
    return (
      <span key={i} className={token.startsWith('//') ? 'code-comment' : 'code-string'}>
        {token}
      </span>
    );
  });
  return (
    <div className="code-block">
      <pre>
        <code data-language={language}>{tokens}</code>
      </pre>
      <div className="row no-print">
        <CopyButton variant="plain" text={code}>
          Copy code
        </CopyButton>
        {children}
      </div>
    </div>
  );
}
