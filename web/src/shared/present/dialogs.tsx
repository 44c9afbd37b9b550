import './dialogs.css';
import type { ReactNode } from 'react';
import { pageLink } from '../address/display.ts';
import { useCurrentAddress } from '../address/history.ts';
import { CheckboxField } from '../controls/fields.tsx';
import { Dialog } from '../page/dialog.tsx';
import { LocalLinkNotice } from '../page/local-link.tsx';
import { QrCode } from '../page/qr-code.tsx';
import { useOfferedLink } from './class-link.ts';
import { setLetterKeys, showDialog, useDialog, useLetterKeys } from './shortcuts.ts';
import { keyGroups, linkNote } from './text.ts';

function LinkDialog(): ReactNode {
  useCurrentAddress();
  const { link, note } = useOfferedLink() ?? { link: pageLink(), note: linkNote };
  return (
    <Dialog title="Open this on your phone" className="link-dialog" onClose={showDialog}>
      <div className="link-code">
        <QrCode link={link} label="A QR code of the link to this page" />
      </div>
      <div className="stack">
        <LocalLinkNotice link={link}>
          For the class’s phones, start the playground with <code>--host</code>, and open the
          address that it prints.
        </LocalLinkNotice>
        <p>{note}</p>
        <code>{link.length > 200 ? `${link.slice(0, 200)}…` : link}</code>
      </div>
    </Dialog>
  );
}

function KeysDialog(): ReactNode {
  const on = useLetterKeys((keys) => keys.on);
  return (
    <Dialog title="Keys" className="keys-dialog" onClose={showDialog}>
      {keyGroups.map(({ title, keys }) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {keys.map(([names, meaning]) => (
              <div key={meaning}>
                <dt>
                  {names.map((name) => (
                    <kbd key={name}>{name}</kbd>
                  ))}
                </dt>
                <dd>{meaning}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <CheckboxField label="Use the keys P, Q, F and ?" value={on} onChange={setLetterKeys} />
    </Dialog>
  );
}

export function OpenDialog(): ReactNode {
  return useDialog(({ open }) => open) === 'link' ? <LinkDialog /> : <KeysDialog />;
}
