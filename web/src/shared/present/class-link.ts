import { useEffect } from 'react';
import { create } from 'zustand';

interface OfferedLink {
  link: string;
  /** Says what the link opens. */
  note: string;
  /**
   * Set if the page's own address opens a task's answers. "Copy link" and the embed codes then give
   * this link too. The task is `old` while the page's fields ask for another.
   */
  task?: 'current' | 'old';
}

const useStore = create<{ offered?: OfferedLink }>(() => ({}));

/** While the caller is mounted, the QR code for the class has this link in place of the page's own. */
export function useLinkForClass(link: string, note: string, task?: OfferedLink['task']): void {
  useEffect(() => {
    useStore.setState({ offered: { link, note, task } });
    return () => useStore.setState({ offered: undefined });
  }, [link, note, task]);
}

export const useOfferedLink = (): OfferedLink | undefined => useStore(({ offered }) => offered);

export const useStudentLink = (): OfferedLink | undefined =>
  useStore(({ offered }) => (offered?.task ? offered : undefined));
