// The tags from which chat programs and social sites make a card of a pasted link.
import type { HtmlTagDescriptor, Plugin } from 'vite';

/** The picture in web/public, which `npm run build:card` makes. */
export const CARD = { file: 'card.png', width: 1200, height: 630 };

const ALT =
  'A figure of the playground: two polynomials multiplied through the values of their curves';

/** Most crawlers want the picture's full address, which only whoever publishes the site knows. */
function pictureAddress(site: string | undefined): string {
  if (!site) return CARD.file;
  const folder = URL.canParse(site) && new URL(site);
  if (!folder || !/^https?:$/.test(folder.protocol)) {
    throw new Error(
      `SITE_URL must be an address such as https://example.edu/ntru/, not "${site}".`,
    );
  }
  folder.pathname = folder.pathname.replace(/(\/index\.html|\/)?$/, '/');
  return new URL(CARD.file, folder).href;
}

/** There is no og:url, since some sites would lead there in place of the pasted link, without its #. */
export function cardTags(html: string, site?: string): HtmlTagDescriptor[] {
  const openGraph = {
    type: 'website',
    title: /<title>(.*)<\/title>/.exec(html)![1],
    description: /name="description"\s+content="([^"]*)"/.exec(html)![1],
    image: pictureAddress(site),
    'image:width': String(CARD.width),
    'image:height': String(CARD.height),
    'image:alt': ALT,
  };
  return [
    ...Object.entries(openGraph).map(([key, content]) => ({ property: `og:${key}`, content })),
    { name: 'twitter:card', content: 'summary_large_image' },
  ].map((attrs) => ({ tag: 'meta', attrs, injectTo: 'head' }));
}

export function linkCard(): Plugin {
  return { name: 'link-card', transformIndexHtml: (html) => cardTags(html, process.env.SITE_URL) };
}
