// Going from the page to a presentation, and back.
import { changeAddress, WHOLE_PAGE, isPresenting } from '../address/display.ts';
import { currentAddress } from '../address/history.ts';

/** How the page stood when the presentation began. A reload forgets it. */
let before: { focus: Element | null; scrollY: number; alone: boolean } | undefined;

/** The figure last presented, if it was alone on the page. Back resumes it without `before`. */
let presentedAlone: string | undefined;

/**
 * Whether this presentation asked for the full screen. Leaving it takes a moment, so one that a quick
 * Back resumes can hear the last one leave, and must not take that for the visitor's Escape.
 */
let askedToFill = false;

export const visitorLeftFullScreen = (): boolean => askedToFill && !document.fullscreenElement;

/** An iPhone has no such call, and an iframe may refuse it. The presentation then fills the window. */
export function fillScreen(): void {
  askedToFill = true;
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export function present(figure: string): void {
  const alone = currentAddress().parameters.has('figure');
  before = { focus: document.activeElement, scrollY, alone };
  presentedAlone = alone ? figure : undefined;
  changeAddress({ figure, present: 1 }, 'push');
  fillScreen();
}

/** Back undoes this. A figure that was alone before, as in an iframe, stays so. */
export function stopPresenting(): void {
  const { parameters } = currentAddress();
  const figure = parameters.get('figure');
  const staysAlone = before?.alone ?? (parameters.has('embed') || figure === presentedAlone);
  changeAddress({ ...WHOLE_PAGE, figure: staysAlone ? figure : undefined }, 'push');
}

/** Puts the focus and the scroll back. Where they are not known, it goes to the figure `last` shown. */
export function restorePage(last: string): void {
  // In development, React takes the presenter down once as a test.
  if (isPresenting()) return;
  const { focus, scrollY: top } = before ?? {};
  before = undefined;
  askedToFill = false;
  function restore(): void {
    if (isPresenting()) return;
    if (focus instanceof HTMLElement && focus.isConnected) {
      focus.focus({ preventScroll: true });
      return scrollTo({ top });
    }
    const figure = document.querySelector(`[data-figure="${CSS.escape(last)}"]`);
    // In an iframe, scrollIntoView would move the course page as well.
    scrollBy(0, figure?.getBoundingClientRect().top ?? -scrollY);
    const button = figure?.querySelector<HTMLElement>('.present-button');
    (button ?? document.getElementById('main'))?.focus({ preventScroll: true });
  }
  // Hidden pictures take a frame to measure themselves, and leaving full screen moves the page again.
  const soon = (): unknown => requestAnimationFrame(() => requestAnimationFrame(restore));
  if (document.fullscreenElement) document.exitFullscreen().then(soon, soon);
  else soon();
}
