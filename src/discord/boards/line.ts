// The boards that wait, longest wait first. Those known to need the bot's route stand in a lane of their own, which is
// walked only while that route has a turn to give, so a long line costs no more an edit than a short one.

interface Place {
  sessionId: number;
  ticket: number;
  isParked: boolean;
}

/** Where in a lane the first ticket after this one is. */
function indexAfter(lane: readonly Place[], ticket: number): number {
  let [low, high] = [0, lane.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lane[middle]?.ticket ?? Infinity) <= ticket) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Line {
  readonly #places = new Map<number, Place>();
  readonly #open: Place[] = [];
  readonly #parked: Place[] = [];
  #lastTicket = 0;

  get size(): number {
    return this.#places.size;
  }

  /** A board that is in line already keeps its place. */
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

  /** Changes a board's lane, but not its place in the order. */
  setParked(sessionId: number, isParked: boolean): void {
    const place = this.#places.get(sessionId);
    if (!place || place.isParked === isParked) return;
    this.#takeOut(place);
    place.isParked = isParked;
    const lane = this.#laneOf(place);
    lane.splice(indexAfter(lane, place.ticket), 0, place);
  }

  /** Session ids in order. The line may change meanwhile. */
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

  #laneOf({ isParked }: Place): Place[] {
    return isParked ? this.#parked : this.#open;
  }

  #takeOut(place: Place): void {
    const lane = this.#laneOf(place);
    lane.splice(indexAfter(lane, place.ticket) - 1, 1);
  }
}
