import type { ReactNode } from 'react';
import { Button } from '../../shared/controls/buttons.tsx';
import { CopyButton } from '../../shared/controls/copy-button.tsx';
import { LocalLinkNotice } from '../../shared/page/local-link.tsx';
import { QrCode } from '../../shared/page/qr-code.tsx';
import { useLinkForClass } from '../../shared/present/class-link.ts';
import { formatCount } from '../../shared/text/format.ts';
import type { Kind } from './formats/token.ts';
import * as text from './text.tsx';

/** With more squares to a side, each is under 2 CSS pixels wide on a 360 px phone. */
const DENSE_SIDE = 141;

/** Leaves out any tracking parameters that this page was opened with. */
export const linkOf = (route: string): string => `${location.origin}${location.pathname}#${route}`;

/** An invitation or a reply: its code, and the ways to send its link. */
export function LinkToSend({ kind, route }: { kind: Kind; route: string }): ReactNode {
  const link = linkOf(route);
  const noun = text.NOUNS[kind];
  // The menu's QR code would otherwise look like this one, and open another page.
  useLinkForClass(link, text.codeOpens(kind));
  const canShare = 'share' in navigator;
  // Closing the sheet rejects too. Where it is refused, as in some frames, Copy still works.
  const share = (): void => void navigator.share({ url: link }).catch(() => {});
  const caption = (side: number): string =>
    `${side} × ${side} squares, for a link of ${formatCount(link.length)} characters. ${side > DENSE_SIDE ? text.denseCode : ''}`;
  return (
    <>
      <div className="turn-code">
        <QrCode link={link} label={`QR code of the ${noun}`} caption={caption} />
      </div>
      <div className="turn-buttons">
        {canShare && (
          <Button variant="primary" icon="link" onClick={share}>
            Share the {noun}
          </Button>
        )}
        <CopyButton variant={canShare ? 'plain' : 'primary'} text={link}>
          Copy the {noun}
        </CopyButton>
      </div>
      <LocalLinkNotice link={link}>{kind === 'invite' && text.tryAlone}</LocalLinkNotice>
    </>
  );
}
