import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CARD, cardTags } from './link-card.ts';

const html = readFileSync('web/index.html', 'utf8');
const tags = (site?: string) =>
  Object.fromEntries(
    cardTags(html, site).map(({ attrs }) => [attrs.property ?? attrs.name, attrs.content]),
  );

test('the card has the page’s title and description, and the true size of its picture', () => {
  const png = readFileSync(`web/public/${CARD.file}`);
  expect(tags()).toMatchObject({
    'og:title': 'NTRU Playground',
    'og:description': expect.stringMatching(/^Watch, time and try/),
    'og:image': 'card.png',
    'og:image:width': String(png.readUInt32BE(16)),
    'og:image:height': String(png.readUInt32BE(20)),
  });
});

test.each(['', '/', '/index.html', '/#/multiply?step=3'])(
  'the site’s address may end in "%s"',
  (end) => {
    const image = tags(`https://example.edu/course/ntru${end}`)['og:image'];
    expect(image).toBe('https://example.edu/course/ntru/card.png');
  },
);

test.each(['example.edu/ntru', 'localhost:8080'])('%s is refused', (site) => {
  expect(() => tags(site)).toThrow(/SITE_URL must be an address such as/);
});
