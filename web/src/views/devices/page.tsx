import './devices.css';
import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import * as v from 'valibot';
import {
  choiceParameter,
  integerParameter,
  seedParameter,
  withDefault,
} from '../../shared/address/schema.ts';
import { useAddress } from '../../shared/address/use-address.tsx';
import { Tabs } from '../../shared/controls/tabs.tsx';
import { Page, Placeholder } from '../../shared/page/layout.tsx';
import { hasWebCrypto, NeedsSecurePage } from '../../shared/page/needs-secure-page.tsx';
import { findLink, type Reading } from './formats/links.ts';
import { KeyScreen } from './key-screen.tsx';
import { useKeyring } from './keyring.ts';
import { LinkField } from './link-field.tsx';
import { ReadingScreen } from './reading-screen.tsx';
import * as text from './text.tsx';
import { Explained, Turn } from './turn.tsx';
import { WritingScreen } from './writing-screen.tsx';

// The figure brings in KaTeX, which a phone that only opens a link does not need.
const MiddleFigure = lazy(() => import('./middle/middle-figure.tsx'));

const PARTS = [
  { value: 'exchange', label: 'The exchange' },
  { value: 'middle', label: 'A man in the middle' },
] as const;

const schema = v.object({
  part: withDefault(choiceParameter(PARTS.map(({ value }) => value)), 'exchange'),
  step: withDefault(integerParameter(0, 99), 0),
  seed: seedParameter,
});

export default function DevicesPage(): ReactNode {
  const { search } = useLocation();
  const link = useMemo(() => findLink(search), [search]);
  const lede = link && !('damage' in link) ? text.ledes[link.kind] : text.ledes.home;
  return (
    <Page title={text.title} lede={lede}>
      {!hasWebCrypto() ? (
        <NeedsSecurePage what="Sealing a message" />
      ) : link ? (
        <>
          <LinkScreen key={search} link={link} />
          <Link className="to-own-keys" to="/devices">
            Your own keys and invitations
          </Link>
        </>
      ) : (
        <Home />
      )}
    </Page>
  );
}

function Home(): ReactNode {
  const { state, update, notice } = useAddress(schema);
  return (
    <>
      {notice}
      <Tabs label="Parts" options={PARTS} value={state.part} onChange={(part) => update({ part })}>
        {state.part === 'exchange' ? (
          <KeyScreen />
        ) : (
          <Suspense fallback={<Placeholder />}>
            <MiddleFigure
              seed={state.seed}
              position={state.step}
              onSeek={(step) => update({ step }, 'replace')}
            />
          </Suspense>
        )}
      </Tabs>
    </>
  );
}

function LinkScreen({ link }: { link: Reading }): ReactNode {
  const { keys } = useKeyring();
  if ('damage' in link) {
    return (
      <div className="turn-columns under-way">
        <Explained tone="bad" {...text.explainDamage(link.kind, link.damage)} />
        <Turn whose="Your turn" title="Try again">
          <LinkField label={`Paste the whole ${text.NOUNS[link.kind]}`} />
        </Turn>
      </div>
    );
  }
  if (link.kind === 'reply') return <ReadingScreen reply={link} />;
  if (keys.has(link.fingerprint)) return <KeyScreen opened={link.fingerprint} />;
  return <WritingScreen invitation={link} />;
}
