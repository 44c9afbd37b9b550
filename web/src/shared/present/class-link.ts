import { useEffect } from 'react';
import { create } from 'zustand';

interface OfferedLink {
  link: string;
  /** Says what the link opens. */
  note: string;
}

const useStore = create<{ offered?: OfferedLink }>(() => ({}));

/** While the caller is mounted, the QR code for the class has this link in place of the page's own. */
export function useLinkForClass(link: string, note: string): void {
  useEffect(() => {
    useStore.setState({ offered: { link, note } });
    return () => useStore.setState({ offered: undefined });
  }, [link, note]);
}

export const useOfferedLink = (): OfferedLink | undefined => useStore(({ offered }) => offered);
