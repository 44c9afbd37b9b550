// ntru-playground/element: importing it registers <ntru-kem>.
import type { SetName } from 'ntru-playground';
import { Card } from './card.ts';
import { runExchange, type Exchange } from './exchange.ts';

export type { Exchange, NtruKemElement };

// A server that renders the page imports this module too, and has no DOM.
const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

class NtruKemElement extends BaseElement {
  static readonly observedAttributes = ['set', 'worker-url'];

  readonly #card = new Card(this.attachShadow({ mode: 'open' }));
  /** Counts the exchanges asked for. Only the latest may show its result. */
  #latest = 0;

  constructor() {
    super();
    this.#card.again.addEventListener('click', () => void this.#run());
    this.#card.tamper.addEventListener('change', () => void this.#run());
  }

  /** The parameter set, as the `set` attribute gives it. */
  get set(): string {
    return this.getAttribute('set')?.trim().toLowerCase() || 'sntrup761';
  }

  set set(name: string | null | undefined) {
    this.setAttribute('set', name ?? '');
  }

  connectedCallback(): void {
    // A property assigned before this script arrived hides the accessor.
    if (Object.hasOwn(this, 'set')) {
      this.setAttribute('set', this.set ?? '');
      Reflect.deleteProperty(this, 'set');
    }
    void this.#run();
  }

  disconnectedCallback(): void {
    this.#latest++;
  }

  attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
    if (before !== after) void this.#run();
  }

  async #run(): Promise<void> {
    const turn = ++this.#latest;
    // Lets the changes of one moment, such as an upgrade's, start a single exchange.
    await Promise.resolve();
    if (turn !== this.#latest || !this.isConnected) return;

    this.#card.showWorking(this.set);
    const workerUrl = this.getAttribute('worker-url') ?? undefined;
    try {
      const detail = await runExchange(this.set, this.#card.tamper.checked, workerUrl);
      if (turn !== this.#latest) return;
      this.#card.show(detail);
      this.dispatchEvent(new CustomEvent('exchange', { detail, bubbles: true, composed: true }));
    } catch (caught) {
      if (turn !== this.#latest) return;
      const error = caught as Error;
      this.#card.showError(error);
      this.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
    }
  }
}

if (globalThis.customElements && !customElements.get('ntru-kem')) {
  customElements.define('ntru-kem', NtruKemElement);
}

declare global {
  interface HTMLElementTagNameMap {
    'ntru-kem': NtruKemElement;
  }
  interface GlobalEventHandlersEventMap {
    exchange: CustomEvent<Exchange>;
  }
}

// Types the tag in JSX. A project without React ignores this block.
declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- JSX is declared as a namespace.
  namespace JSX {
    interface IntrinsicElements {
      'ntru-kem': {
        set?: SetName;
        'worker-url'?: string;
        onexchange?: (event: CustomEvent<Exchange>) => void;
        [attribute: string]: unknown;
      };
    }
  }
}
