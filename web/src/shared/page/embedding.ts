// The playground in another page's iframe: the code to paste there, and the heights that it is told.
import { currentAddress, joinAddress } from '../address/history.ts';
import { withoutDisplay, writeParameters } from '../address/links.ts';

// Course pages keep the script that they were given, so these two messages must never change.
const HEIGHT = 'ntruPlaygroundHeight';
const ASK = 'ntruPlaygroundAsk';

/** While one of these shows, the page's height says nothing of its content. */
const UNSETTLED = '.loading, .placeholder, .presenting, [data-lone-figure=awaited]';
const TALLEST = 20_000;
/** A short frame grows to this while a dialog is open in it. */
const DIALOG_HEIGHT = 640;

/**
 * It resizes only a marked frame, on a message from that frame's own window and site. It also asks
 * the frames for their heights, in case they loaded before it ran.
 */
const SCRIPT = `<script>
(() => {
  const frames = () => document.querySelectorAll('iframe[data-ntru-playground]');
  addEventListener('message', ({ source, origin, data }) => frames().forEach((frame) => {
    if (source !== frame.contentWindow || origin !== new URL(frame.src).origin) return;
    const height = Math.min(data?.${HEIGHT}, ${TALLEST});
    if (height > 0) frame.style.height = height + 'px';
  }));
  frames().forEach((frame) => frame.contentWindow.postMessage('${ASK}', '*'));
})();
</script>`;

/** The present address without the navigation. With a name, it shows that figure alone. */
export function embedLink(figure?: string): string {
  const { path, parameters } = currentAddress();
  const framed = writeParameters({ figure, embed: true }, withoutDisplay(parameters));
  return new URL(`#${joinAddress(path, framed)}`, location.href).href;
}

/** The frame of a student's link, which has a query already. The page's own title may name a seed. */
export const studentFrame = (link: string): { src: string; title: string } => ({
  src: `${link}&embed=1`,
  title: 'Exercise',
});

/** `height` serves until the script has run, and for good where it is stripped. */
export function embedCode(src: string, title: string, height: number): string {
  const frame = document.createElement('iframe');
  Object.assign(frame, { src, title, width: '100%', height: Math.ceil(height) });
  frame.setAttribute('allow', 'clipboard-write; fullscreen');
  frame.setAttribute('style', 'border: 0');
  frame.setAttribute('data-ntru-playground', '');
  return `${frame.outerHTML}\n${SCRIPT}`;
}

export function reportedHeight(message: unknown): number | undefined {
  const height = (message as Record<string, unknown> | null)?.[HEIGHT];
  return typeof height === 'number' ? height : undefined;
}

/** Tells the parent page the height of `content` whenever it changes. Gives a function to stop. */
export function reportHeight(content: HTMLElement): () => void {
  function report(): void {
    const unsettled = [...document.querySelectorAll(UNSETTLED)];
    if (unsettled.some((element) => element.getClientRects().length > 0)) return;
    const least = document.querySelector('dialog[open]') ? DIALOG_HEIGHT : 0;
    const height = Math.max(least, Math.ceil(content.getBoundingClientRect().height));
    parent.postMessage({ [HEIGHT]: height }, '*');
  }
  const answer = ({ source, data }: MessageEvent): unknown =>
    source === parent && data === ASK && report();
  const sizes = new ResizeObserver(report);
  sizes.observe(content);
  const dialogs = new MutationObserver(report);
  dialogs.observe(document.body, { childList: true });
  addEventListener('message', answer);
  return () => {
    sizes.disconnect();
    dialogs.disconnect();
    removeEventListener('message', answer);
  };
}
