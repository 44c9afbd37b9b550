// What the element shows. It is built node by node, which no content security policy forbids.
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Exchange } from './exchange.ts';
import styles from './styles.css?raw';
import { text, verdict } from './text.ts';

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function addStyles(root: ShadowRoot): void {
  // An adopted sheet passes `style-src 'self'`, but Safari before 16.4 has none.
  if (!root.adoptedStyleSheets) return root.append(create('style', {}, styles));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  root.adoptedStyleSheets = [sheet];
}

function caption([before, term, after]: readonly [string, string, string], role: string): Node {
  return create('span', {}, before, create('b', { class: role }, term), after);
}

/** A message on the wire. Each byte is a cell, paler for a higher value, in columns from the left. */
class Message {
  readonly #size = create('small');
  readonly #canvas = create('canvas', { 'aria-hidden': 'true' });
  readonly item: HTMLElement;

  constructor(sentence: readonly [string, string, string]) {
    const line = create('div', { class: 'caption' }, caption(sentence, 'public'), this.#size);
    this.item = create('li', { class: 'wire' }, line, this.#canvas);
  }

  show(bytes: Uint8Array): void {
    this.#size.textContent = text.size(bytes.length);
    const rows = 8;
    Object.assign(this.#canvas, { width: Math.ceil(bytes.length / rows), height: rows });
    const context = this.#canvas.getContext('2d');
    if (!context) return;
    context.fillStyle = 'white';
    bytes.forEach((byte, index) => {
      context.globalAlpha = byte / 300;
      context.fillRect(Math.floor(index / rows), index % rows, 1, 1);
    });
  }
}

export class Card {
  readonly again = create('button', { type: 'button' }, text.again);
  readonly tamper = create('input', { type: 'checkbox' });
  readonly #title = create('strong');
  readonly #backend = create('small');
  readonly #publicKey = new Message(text.publicKey);
  readonly #ciphertext = new Message(text.ciphertext);
  readonly #flipped = create('small', { class: 'flipped', hidden: '' }, text.flipped);
  readonly #alice = create('dd');
  readonly #bob = create('dd');
  readonly #status = create('p', { role: 'status' });
  readonly #steps = create(
    'ol',
    {},
    this.#publicKey.item,
    this.#ciphertext.item,
    create(
      'li',
      {},
      caption(text.secret, 'secret'),
      create('dl', {}, create('dt', {}, 'Alice'), this.#alice, create('dt', {}, 'Bob'), this.#bob),
    ),
  );

  constructor(root: ShadowRoot) {
    addStyles(root);
    this.#ciphertext.item.append(this.#flipped);
    const header = create('header', {}, this.#title, this.#backend);
    const footer = create('footer', {}, create('label', {}, this.tamper, text.tamper), this.again);
    root.append(create('section', {}, header, this.#steps, this.#status, footer));
  }

  showWorking(set: string): void {
    this.#title.textContent = text.title(set);
    this.#status.textContent = text.working;
  }

  show(exchange: Exchange): void {
    const { decapsulatedSecret } = exchange;
    this.#steps.hidden = false;
    this.#backend.textContent = text.backend[exchange.backend];
    this.#publicKey.show(exchange.publicKey);
    this.#ciphertext.show(exchange.ciphertext);
    this.#flipped.hidden = !exchange.tampered;
    this.#alice.textContent = decapsulatedSecret ? bytesToHex(decapsulatedSecret) : text.noSecret;
    this.#bob.textContent = bytesToHex(exchange.sharedSecret);
    this.#status.textContent = verdict(exchange);
  }

  showError(error: Error): void {
    this.#steps.hidden = true;
    this.#backend.textContent = '';
    this.#status.textContent = error.message;
  }
}
