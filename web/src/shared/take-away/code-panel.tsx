import { useMemo, type ReactNode } from 'react';
import { Button } from '../controls/buttons.tsx';
import { CopyButton } from '../controls/copy-button.tsx';
import { download } from '../controls/download.ts';
import type { Working } from '../working/working.ts';
import { Panel } from './panel.tsx';
import * as text from './text.ts';
import { useMade, type Made } from './use-made.ts';

export const LANGUAGES = {
  latex: { label: 'LaTeX', extension: 'tex', printer: 'printLatex' },
  python: { label: 'Python', extension: 'py', printer: 'printPython' },
  sage: { label: 'Sage', extension: 'sage', printer: 'printSage' },
} as const;

interface CodePanelProps {
  language: keyof typeof LANGUAGES;
  working: Made<Working>;
  fileName: string;
}

export function CodePanel({ language, working, fileName }: CodePanelProps): ReactNode {
  const { label, extension, printer } = LANGUAGES[language];
  const { value } = working;
  const { value: code, error = working.error } = useMade(
    useMemo(
      () => value && (async () => (await import('../working/print.ts'))[printer](value)),
      [value, printer],
    ),
  );
  const file = `${fileName}.${extension}`;
  const actions = (
    <>
      <Button
        variant="primary"
        icon="download"
        disabled={!code}
        onClick={() => download(new File([code!], file, { type: 'text/plain' }))}
      >
        Download .{extension}
      </Button>
      <CopyButton variant="plain" disabled={!code} text={code ?? ''} />
    </>
  );
  return (
    <Panel note={text.code[language](file)} {...{ label, actions, error }}>
      {code && <pre>{code}</pre>}
    </Panel>
  );
}
