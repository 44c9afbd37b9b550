import type { ReactNode } from 'react';
import { Notice } from './notice.tsx';

/** Names that mean "this device" to whichever device reads them. */
const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

export const isLocalLink = (link: string): boolean => LOOPBACK.test(new URL(link).hostname);

/** Goes beside a link or a QR code that is meant for another device. Empty if one can open it. */
export function LocalLinkNotice(props: { link: string; children?: ReactNode }): ReactNode {
  const { hostname } = new URL(props.link);
  if (!isLocalLink(props.link)) return null;
  return (
    <Notice tone="warning" title="Another device cannot open this link">
      Its address is <code>{hostname}</code>, which every device takes to mean itself.{' '}
      {props.children}
    </Notice>
  );
}
