// Each device is a browser profile of its own, with a phone's screen.
import { expect, test as base } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { writeToken } from '../web/src/views/devices/formats/token.ts';
import { button, field, open, PHONE, test as inSharedTab, walk } from './figures.ts';
import { watchForErrors } from './helpers.ts';
import { axeFaults } from './page-checks.ts';
import { readQrCode } from './read-qr-code.ts';

const samples = JSON.parse(readFileSync('web/src/views/devices/formats/samples-1.json', 'utf8'));
const SAMPLE_ITEM = `ntru-playground-key-${samples.fingerprint}`;

const test = base.extend({
  async phone({ browser, baseURL }, use) {
    const profiles = [];
    await use(async (prepare) => {
      const permissions = ['clipboard-read', 'clipboard-write'];
      const profile = await browser.newContext({
        baseURL,
        viewport: PHONE,
        deviceScaleFactor: 2,
        permissions,
      });
      if (prepare) await profile.addInitScript(prepare);
      const page = await profile.newPage();
      profiles.push({ profile, errors: watchForErrors(page) });
      return page;
    });
    await Promise.all(profiles.map(({ profile }) => profile.close()));
    expect(profiles.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

const fingerprint = (page) => page.getByRole('group', { name: 'Fingerprint' });
const code = (page) => page.getByRole('img', { name: /^QR code/ });
const message = (page) => page.locator('blockquote');
const expectAlert = (page, text) => expect(page.getByRole('alert')).toContainText(text);
const storage = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

async function copied(page, name) {
  await button(page, name).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('two phones exchange messages by QR code and by link, and the key is erased', async ({
  phone,
}) => {
  const alice = await phone();
  const bob = await phone(() => (navigator.share = async ({ url }) => (window.shared = url)));
  const exposed = [];
  for (const page of [alice, bob]) {
    page.context().on('request', (request) => exposed.push(request.url(), request.postData()));
    page.on('framenavigated', (frame) => exposed.push(frame.url()));
  }

  await alice.goto('?fbclid=tracked#/');
  await alice.getByRole('link', { name: /between two devices/ }).click();
  await button(alice, 'Make a key').click();
  const invitation = await readQrCode(code(alice));
  expect(invitation).toMatch(/\/ntru\/#\/devices\?invite=\w{1000}$/);
  expect(await copied(alice, 'Copy the invitation')).toBe(invitation);
  await expect(alice.getByText('109 × 109 squares')).toBeVisible();
  await expect(alice.getByText('Another device cannot open this link')).toBeVisible();
  await expect(button(alice, 'Copy link')).toBeHidden();
  await button(alice, 'Show this link as a QR code').click();
  await expect(alice.getByRole('dialog')).toContainText(invitation.slice(0, 200));
  await alice.keyboard.press('Escape');
  const digits = await fingerprint(alice).textContent();
  expect(digits).toMatch(/^(\d{4} ){6}$/);
  const [stored] = await alice.evaluate(() =>
    Object.values(localStorage).map((item) => JSON.parse(item)),
  );

  await bob.goto(`${invitation}).&utm_source=chat`);
  await expect(fingerprint(bob)).toHaveText(digits);
  await button(bob, 'They differ').click();
  await expectAlert(bob, 'Do not write to this key');
  await expect(field(bob, 'Your message')).toHaveCount(0);
  await button(bob, 'They match').click();
  await field(bob, 'Your message').fill('é'.repeat(141));
  await expectAlert(bob, '282 of 280 bytes');
  await expect(button(bob, 'Seal the message')).toBeDisabled();

  const longest = '<img src=x> *Rendezvous* $x$\n'.padEnd(280, 'w');
  await field(bob, 'Your message').fill(longest);
  await bob.reload();
  await expect(field(bob, 'Your message')).toHaveValue(longest);
  await button(bob, 'Seal the message').click();
  const first = await readQrCode(code(bob));
  await expect(bob.getByText('129 × 129 squares')).toBeVisible();
  expect(await axeFaults(bob, { within: 'main' })).toEqual([]);
  await field(bob, 'Your message').fill('A second Rendezvous');
  await expect(code(bob)).toHaveCount(0);
  await expect(button(bob, 'Copy the reply')).toHaveCount(0);
  await button(bob, 'Seal the message').click();
  await button(bob, 'Share the reply').click();
  const second = await bob.evaluate('window.shared');
  await button(bob, 'Compare again').click();
  await button(bob, 'Erase the message').click();
  await button(bob, 'They match').click();
  expect(await storage(bob)).not.toContain('Rendezvous');
  await bob.goto(second);
  await expectAlert(bob, 'This reply is for your partner’s device');

  // A newer key leaves the first one working, in this tab and in another.
  await button(alice, 'Make another key').click();
  await expect(fingerprint(alice)).not.toHaveText(digits);
  await button(alice, `Show ${digits.slice(0, 4)} …`).click();
  await alice.reload();
  await expect(fingerprint(alice)).toHaveText(digits);
  await alice.getByRole('button', { name: /^Show \d{4}/ }).click();
  await field(alice, 'Paste the reply').fill(`Rendezvous: ${second.replace(/.{70}/g, '$&\n')}.`);
  await expect(message(alice)).toHaveText('A second Rendezvous');
  const otherTab = await alice.context().newPage();
  await otherTab.goto(first);
  expect(await message(otherTab).textContent()).toBe(longest);
  await expect(fingerprint(otherTab)).toHaveText(digits);
  expect(await otherTab.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  await alice.goto(invitation);
  await expect(alice.getByText('This is your own invitation', { exact: true })).toBeVisible();
  await alice.goto(first);
  await expect(message(alice)).toBeVisible();
  exposed.push(await alice.title(), await bob.title());

  const workersEnd = [alice, otherTab]
    .flatMap((page) => page.workers())
    .map((worker) => worker.waitForEvent('close'));
  expect(workersEnd).toHaveLength(2);
  await button(alice, 'Erase this key').click();
  await Promise.all(workersEnd);
  for (const page of [otherTab, alice]) {
    await expectAlert(page, 'The key for this reply was erased');
    expect(await page.content()).not.toContain('Rendezvous');
    expect(await storage(page)).not.toContain(stored.secretKey.slice(0, 24));
  }
  await alice.goBack();
  await expectAlert(alice, 'This is your own invitation, and its key was erased');
  await expect(alice.getByRole('button', { name: /^Show \d{4}/ })).toHaveCount(1);
  for (const secret of ['Rendezvous', stored.secretKey.slice(0, 24)]) {
    expect(decodeURIComponent(exposed.join())).not.toContain(secret);
  }
});

test('stored links and keys open, and each fault is named', async ({ phone }) => {
  const page = await phone();
  const store = (value) =>
    page.evaluate(
      ([name, value]) => {
        localStorage.setItem(name, JSON.stringify(value));
        dispatchEvent(new Event('pageshow'));
      },
      [SAMPLE_ITEM, value],
    );

  await page.goto(`#${encodeURIComponent(samples.reply)}`);
  await expectAlert(page, 'The key for this reply is not in this browser');
  await expectAlert(page, 'private tab');
  for (const [kind, noun] of [
    ['invite', 'invitation'],
    ['reply', 'reply'],
  ]) {
    const route = samples[kind];
    for (const [damaged, cause] of [
      [route.slice(0, 500), 'was cut short'],
      [`${route.slice(0, 500)}0${route.slice(501)}`, 'was altered'],
      [`/devices?${kind}=${writeToken(kind, Uint8Array.of(1), 2)}`, 'comes from a newer version'],
    ]) {
      await page.goto(`#${damaged}`);
      await expectAlert(page, `This ${noun} ${cause}`);
    }
  }
  await page.evaluate(
    ([name, draft]) => sessionStorage.setItem(name, JSON.stringify(draft)),
    [`ntru-playground-draft-${samples.fingerprint}`, samples.draft],
  );
  await field(page, 'Paste the whole reply').fill('hello');
  await expect(page.getByText('This is neither an invitation nor a reply').first()).toBeVisible();
  await field(page, 'Paste the whole reply').fill(samples.invite);
  await expect(field(page, 'Your message')).toHaveValue(samples.draft.message);

  await store(samples.key);
  await page.goto(`#${samples.reply}`);
  expect(await message(page).textContent()).toBe(samples.message);
  const forged = Uint8Array.from(Buffer.from(samples.fingerprint + '01'.repeat(800), 'hex'));
  await page.goto(`#/devices?reply=${writeToken('reply', forged)}`);
  await expectAlert(page, 'This reply does not open');
  await store({ version: 2 });
  await expectAlert(page, 'was saved by a newer version');
  await store({ ...samples.key, secretKey: 'AAAA' });
  await expectAlert(page, 'The key for this reply is damaged');

  await page.getByRole('link', { name: 'Your own keys' }).click();
  await expectAlert(page, 'This key is damaged');
  await button(page, 'Erase this key').click();
  await expect(page.getByText('This key was erased')).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(page, 'Make a key').click();
  await expectAlert(page, 'The key could not be saved');
  await expect(code(page)).toHaveCount(0);

  await page.evaluate(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    dispatchEvent(new Event('pageshow'));
  });
  await expectAlert(page, 'does not let the page use its storage');
  await page.goto(`#${samples.invite}`);
  await button(page, 'Go on without comparing').click();
  await field(page, 'Your message').fill('Still works');
  await expect(page.getByText('a reload would lose it')).toBeVisible();
  await button(page, 'Seal the message').click();
  await expect(code(page)).toBeVisible();

  // What a page on plain HTTP sees.
  await page.evaluate(() => delete Crypto.prototype.subtle);
  for (const route of ['/devices', samples.invite]) {
    await page.goto(`#${route}`);
    await expect(page.getByText('Sealing a message needs HTTPS')).toBeVisible();
    await expect(page.locator('main textarea, .turn')).toHaveCount(0);
  }
});

inSharedTab(
  'the man in the middle wins, is caught, and is stopped by erasure',
  async ({ page }) => {
    await page.setViewportSize(PHONE);
    const phone = (name) => page.getByRole('group', { name: `${name}’s phone` });
    await open(page, '/devices?part=middle&step=3');
    await expect(phone('Mallory')).toContainText('Meet at noon');
    await expect(phone('Alice')).toContainText('Meet at dusk');
    await button(page, 'Compared').click();
    const marked = await phone('Bob').locator('mark').count();
    await expect(page.getByText(`${marked} of the 24 differ`)).toBeVisible();
    expect(await axeFaults(page, { within: 'figure' })).toEqual([]);
    await button(page, 'Key stolen').click();
    await expect(phone('Mallory')).toContainText('Meet at noon');
    await button(page, 'Unchecked').click();
    await walk(page);
    await expect(phone('Mallory')).toContainText('It does not open');
  },
);
