// Writes to the browser's history no faster than it allows. WebKit throws after 100 writes in 10
// seconds, and older versions of Safari after 100 in 30. Pushes and replacements count alike.

export interface HistoryEntry {
  /** An entry with the id of the browser's current one replaces it. Any other is pushed. */
  id: number;
  /** What follows `#`. */
  address: string;
}

/** With one more write earned in each interval, that is at most 95 in 30 seconds. */
const BURST = 35;
const INTERVAL_MS = 500;
/** Scrubbing leaves this many writes unspent, so that a click after it is recorded at once. */
const RESERVE = 10;
/** Of changes that come too fast to be written, Back returns only to the last few. */
const MOST_WAITING = 3;

const readId = (): number => history.state?.entry ?? Math.random();

export class HistoryWriter {
  /** The id of the entry that the browser is on. */
  #at = readId();
  #waiting: HistoryEntry[] = [];
  /** What was still waiting when the visitor left an entry, by that entry's id. */
  readonly #interrupted = new Map<number, HistoryEntry[]>();
  #credit = BURST;
  #creditedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get id(): number {
    return this.#at;
  }

  /** Whether the address bar shows something older than the last entry given. */
  get isBehind(): boolean {
    return this.#waiting.length > 0;
  }

  replace(entry: HistoryEntry): void {
    const wasBehind = this.isBehind;
    this.#enqueue(entry);
    // A write costs as much as a frame, so a long drag makes none until it pauses.
    this.#writeLeaving(wasBehind ? Infinity : RESERVE);
  }

  push(from: HistoryEntry, to: HistoryEntry): void {
    // An entry that a link or the address bar made does not carry its id yet.
    if (from.id === this.#at && history.state?.entry !== from.id) this.#enqueue(from);
    this.#enqueue(to);
    this.#writeLeaving(0);
  }

  /** Writes all that is waiting, unless the browser refuses. */
  catchUp(): void {
    this.#writeLeaving(-Infinity);
  }

  /** Call this after Back, Forward or a link. It gives what to show, if the address bar is out of date. */
  arrive(): HistoryEntry | undefined {
    if (this.isBehind) this.#interrupted.set(this.#at, this.#waiting);
    this.#at = readId();
    this.#waiting = this.#interrupted.get(this.#at) ?? [];
    this.#interrupted.delete(this.#at);
    this.#writeLeaving(Infinity);
    return this.#waiting.at(-1);
  }

  #enqueue(entry: HistoryEntry): void {
    const others = this.#waiting.filter(({ id }) => id !== entry.id);
    this.#waiting = [...others, entry].slice(-MOST_WAITING);
  }

  /** Writes for as long as `unspent` credit remains, and tries the rest after a pause. */
  #writeLeaving(unspent: number): void {
    const now = performance.now();
    this.#credit = Math.min(BURST, this.#credit + (now - this.#creditedAt) / INTERVAL_MS);
    this.#creditedAt = now;
    while (this.isBehind && this.#credit - 1 >= unspent && this.#write(this.#waiting[0]!)) {
      this.#waiting.shift();
      this.#credit--;
    }
    clearTimeout(this.#timer);
    if (this.isBehind) this.#timer = setTimeout(() => this.#writeLeaving(0), INTERVAL_MS);
  }

  /** The browser may refuse even so, since all the frames of a page share its limit. */
  #write({ id, address }: HistoryEntry): boolean {
    try {
      history[id === this.#at ? 'replaceState' : 'pushState']({ entry: id }, '', `#${address}`);
    } catch {
      return false;
    }
    this.#at = id;
    return true;
  }
}
