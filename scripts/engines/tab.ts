// What the drivers of all three browser engines can do.

export interface TabOptions {
  width: number;
  height: number;
  colorScheme: 'light' | 'dark';
  /** Hears of uncaught errors and of `console.error`, except in WebKit, whose driver is silent. */
  onError?(message: string): void;
}

/** The one tab of a browser that has a new profile, and asks for reduced motion. */
export interface Tab {
  goto(url: string): Promise<void>;
  /** Evaluates an expression in the page, and awaits it. The value must survive JSON. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, on the first element that the CSS selector matches. */
  click(selector: string): Promise<void>;
  /** Real key presses, in the first element that the CSS selector matches. */
  type(selector: string, text: string): Promise<void>;
  /** Sets the size of the viewport. WebKit's window is never narrower than about 450 px. */
  resize(width: number, height: number): Promise<void>;
  /** A PNG of the viewport, or of the whole page. */
  screenshot(fullPage: boolean): Promise<Uint8Array>;
  /** Ends every process of the browser, and removes its profile. */
  close(): Promise<void>;
}

/** How long a driver waits for any one thing. The tests set their own, shorter limits. */
export const PATIENCE_MS = 600_000;

/** Calls `script` in the page. It is sent as text, so it sees its arguments and no other variable. */
export function inPage<Args extends unknown[], Result>(
  tab: Tab,
  script: (...args: Args) => Result,
  ...args: Args
): Promise<Awaited<Result>> {
  // tsx wraps inner functions in calls of `__name`.
  const call = `((__name) => (${script})(...${JSON.stringify(args)}))((inner) => inner)`;
  return tab.evaluate(call) as Promise<Awaited<Result>>;
}

/** Loads the address afresh, and lets it settle. */
export async function openView(tab: Tab, url: string, quietMs: number): Promise<void> {
  await tab.goto('about:blank');
  await tab.goto(url);
  await settle(tab, quietMs);
}

/** Waits until the view is drawn, and has had no work for `quietMs`. */
export async function settle(tab: Tab, quietMs: number): Promise<void> {
  await inPage(
    tab,
    async (quietMs) => {
      const limit = performance.now() + 90_000;
      for (let quiet = 0; quiet < quietMs;) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        const busy = !document.querySelector('main') || document.querySelector('[aria-busy=true]');
        quiet = busy ? 0 : quiet + 50;
        if (performance.now() > limit) throw new Error(`${location.hash} did not settle`);
      }
      await document.fonts.ready;
    },
    quietMs,
  );
}
