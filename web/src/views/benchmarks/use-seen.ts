import { useCallback, useState, type RefCallback } from 'react';

/** Whether an element has come near the screen. Work further down waits, to keep timings clean. */
export function useSeen(): [seen: boolean, ref: RefCallback<HTMLElement>] {
  const [seen, setSeen] = useState(false);
  const ref = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [seen, ref];
}
