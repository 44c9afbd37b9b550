import { useEffect, useRef, useState, type ReactNode } from 'react';
import { CopyButton } from '../controls/copy-button.tsx';
import { useSize } from '../drawing/use-size.ts';
import { embedCode, embedLink, studentFrame, reportedHeight } from '../page/embedding.ts';
import { LocalLinkNotice } from '../page/local-link.tsx';
import { useStudentLink } from '../present/class-link.ts';
import { Panel } from './panel.tsx';
import type { Subject } from './subject.ts';
import * as text from './text.ts';

/** In pixels: a course page's column of text. The frame's fixed height is measured at this width. */
const COLUMN = 720;

/** The code of the iframe, and the iframe itself, which shows what the link alone brings back. */
export function FramePanel({ subject }: { subject: Subject }): ReactNode {
  const { figure, name } = subject;
  const offered = useStudentLink()?.link;
  const { src: link, title } = offered
    ? studentFrame(offered)
    : { src: embedLink(name), title: subject.title };
  const [measured, setMeasured] = useState<number>();
  const height = measured ?? figure.offsetHeight;
  const frame = useRef<HTMLIFrameElement>(null);
  const [holder, { width }] = useSize<HTMLDivElement>();
  useEffect(() => {
    function hear({ source, data }: MessageEvent): void {
      const reported = source === frame.current?.contentWindow && reportedHeight(data);
      if (reported) setMeasured(reported);
    }
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);

  const code = embedCode(link, title, height);
  const scale = Math.min(1, width / COLUMN);
  const actions = (
    <CopyButton variant="primary" text={code}>
      Copy the code
    </CopyButton>
  );
  return (
    <Panel
      label="The iframe"
      note={text.frame(height, measured ? COLUMN : figure.offsetWidth)}
      actions={actions}
    >
      <LocalLinkNotice link={link}>{text.publishFirst}</LocalLinkNotice>
      <pre className="wraps">{code}</pre>
      <h3 className="eyebrow">{text.framePreview}</h3>
      <div ref={holder} className="frame-preview" style={{ height: height * scale }} inert>
        <iframe ref={frame} src={link} title={title} style={{ width: COLUMN, height, scale }} />
      </div>
    </Panel>
  );
}
