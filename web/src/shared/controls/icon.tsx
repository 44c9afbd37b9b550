import type { ReactNode } from 'react';

const PATHS = {
  first: 'M6 5v14M18 5l-7 7 7 7',
  back: 'M15 5l-7 7 7 7',
  play: 'M8 5l11 7-11 7z',
  pause: 'M8 5v14M16 5v14',
  forward: 'M9 5l7 7-7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  plus: 'M5 12h14M12 5v14',
  minus: 'M5 12h14',
  check: 'M4 13l5 5L20 7',
  cross: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  code: 'M8 6l-6 6 6 6M16 6l6 6-6 6',
  link: 'M9 7H7a5 5 0 000 10h2M15 7h2a5 5 0 010 10h-2M8 12h8',
  download: 'M12 4v11M7 11l5 5 5-5M4 20h16',
  dice: 'M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01',
  bolt: 'M13 3L5 14h6l-1 7 8-11h-6z',
  secret: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
  public: 'M2 12q10-13 20 0Q12 25 2 12zM12 10a2 2 0 100 4 2 2 0 000-4',
  present: 'M3 4h18v12H3zM12 16v4M8 20h8',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 20v-6h6v6zM14 14h2v2h-2zM20 14h.01M14 20h.01M20 18v2h-2',
  keys: 'M2 6h20v12H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8',
  key: 'M7 8a4 4 0 100 8 4 4 0 000-8M11 12h11M21 12v4M17 12v3',
  speech: 'M4 4h16v12h-9l-4 4v-4H4z',
  moon: 'M20 14A8 8 0 1110 4a7 7 0 0010 10z',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
