// The boards that wait, longest wait first. Those known to need the bot's token are parked in a second list, which is
// walked only while that token has a slot free, so each edit costs no more in a long queue than in a short one.

interface Place {
  sessionId: number;
  ticket: number;
  isParked: boolean;
}

/** Where in a list the first ticket after this one is. */
function indexAfter(list: readonly Place[], ticket: number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((list[middle]?.ticket ?? Infinity) <= ticket) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class BoardQueue {
  readonly #places = new Map<number, Place>();
  readonly #open: Place[] = [];
  readonly #parked: Place[] = [];
  #lastTicket = 0;

  get size(): number {
    return this.#places.size;
  }

  /** A board that is in the queue already keeps its place. */
  join(sessionId: number): void {
    if (this.#places.has(sessionId)) return;
    const place = { sessionId, ticket: ++this.#lastTicket, isParked: false };
    this.#places.set(sessionId, place);
    this.#open.push(place);
  }

  leave(sessionId: number): void {
    const place = this.#places.get(sessionId);
    if (place) this.#takeOut(place);
    this.#places.delete(sessionId);
  }

  /** Changes a board's list, but not its place in the order. */
  setParked(sessionId: number, isParked: boolean): void {
    const place = this.#places.get(sessionId);
    if (!place || place.isParked === isParked) return;
    this.#takeOut(place);
    place.isParked = isParked;
    const list = this.#listOf(place);
    list.splice(indexAfter(list, place.ticket), 0, place);
  }

  /** Session ids in order. The queue may change meanwhile. */
  *walk(isRouteFree: () => boolean): Generator<number> {
    for (let ticket = 0; ; ) {
      const open = this.#open[indexAfter(this.#open, ticket)];
      const parked = this.#parked[indexAfter(this.#parked, ticket)];
      const isParkedNext = parked && parked.ticket < (open?.ticket ?? Infinity) && isRouteFree();
      const next = isParkedNext ? parked : open;
      if (!next) return;
      ticket = next.ticket;
      yield next.sessionId;
    }
  }

  #listOf({ isParked }: Place): Place[] {
    return isParked ? this.#parked : this.#open;
  }

  #takeOut(place: Place): void {
    const list = this.#listOf(place);
    list.splice(indexAfter(list, place.ticket) - 1, 1);
  }
}
