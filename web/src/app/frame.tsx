import './frame.css';
import { useState, type ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import { useLastAddress } from '../shared/address/history.ts';
import { IconButton } from '../shared/controls/buttons.tsx';
import { toggleTheme, useTheme } from '../shared/drawing/theme.ts';
import { showDialog } from '../shared/present/shortcuts.ts';
import { views, type View } from './views.ts';

/** Leads to a view as the visitor last left it. */
function ViewLink({ to, ...rest }: LinkProps & { to: string }): ReactNode {
  return <Link to={useLastAddress(to)} {...rest} />;
}

export function Masthead({ current }: { current?: View }): ReactNode {
  const [open, setOpen] = useState(false);
  const { dark } = useTheme();
  return (
    <header className="masthead" onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}>
      <button className="skip" onClick={() => document.getElementById('main')?.focus()}>
        Skip to the content
      </button>
      <Link className="brand" to="/">
        <img src="./icon.svg" alt="" width={22} height={22} />
        NTRU Playground
      </Link>
      <button
        className="button menu-button"
        aria-expanded={open}
        aria-controls="views"
        onClick={() => setOpen(!open)}
      >
        Menu
      </button>
      <nav id="views" aria-label="Views" data-open={open}>
        {views.map((view) => (
          <ViewLink
            key={view.path}
            to={view.path}
            aria-current={view === current ? 'page' : undefined}
            onClick={() => setOpen(false)}
          >
            {view.title}
            <small>{view.summary}</small>
          </ViewLink>
        ))}
      </nav>
      <IconButton
        icon="qr"
        label="Show this link as a QR code"
        onClick={() => showDialog('link')}
      />
      <IconButton
        icon={dark ? 'sun' : 'moon'}
        label={`Switch to the ${dark ? 'light' : 'dark'} theme`}
        onClick={toggleTheme}
      />
    </header>
  );
}

export function Footer({ current }: { current?: View }): ReactNode {
  const next = current && views[views.indexOf(current) + 1];
  return (
    <footer className="footer">
      {next && (
        <ViewLink className="next-view" to={next.path}>
          <span className="eyebrow">Next</span>
          <strong>{next.title} →</strong>
          <span>{next.summary}</span>
        </ViewLink>
      )}
      <p>
        Everything here is computed in your browser, and nothing is sent anywhere. The code is
        unaudited, and meant for teaching and demonstration. <a href="./licences.txt">Licences</a>
        {' · '}
        <button type="button" onClick={() => showDialog('keys')}>
          Keys for presenting
        </button>
      </p>
    </footer>
  );
}
