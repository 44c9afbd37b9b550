import { useEffect } from 'react';
import { create } from 'zustand';

const useStore = create<{ link?: string }>(() => ({}));

/** While the caller is mounted, the QR code for the class has this link in place of the page's own. */
export function useLinkForClass(link: string): void {
  useEffect(() => {
    useStore.setState({ link });
    return () => useStore.setState({ link: undefined });
  }, [link]);
}

export const useOfferedLink = (): string | undefined => useStore(({ link }) => link);
