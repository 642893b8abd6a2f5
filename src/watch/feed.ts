// One link's viewers, and what they have been told. It follows the recording as it grows, so a live game shows exactly
// what its recording will.
import type { ServerResponse } from 'node:http';
import type { Store } from '../db/store.ts';
import { type Changes, type Snapshot, takeChanges } from '../games/recording.ts';
import type { Referee } from '../referee/referee.ts';
import { cardOf } from './cards.ts';
import type { Card, SessionNews, WatchEvent } from './wire.ts';

/** Moves within this time share an event. */
const BETWEEN_EVENTS_MS = 100;
/** More than the first event of the largest night. */
const MOST_UNSENT_BYTES = 256 * 1024;

interface Followed {
  version: number;
  language?: string;
  snapshot: Snapshot;
  card?: Card;
  cardParts: Map<string, string>;
}

export function eventText(event: WatchEvent): string {
  return `data: ${JSON.stringify(event)}\n\n`;
}

export class Feed {
  readonly viewers = new Set<ServerResponse>();
  readonly #store: Store;
  readonly #referee: Referee;
  readonly #rootId: number;
  readonly #scope: string;
  readonly #followed = new Map<number, Followed>();
  #sentAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(store: Store, referee: Referee, rootId: number, scope: string) {
    this.#store = store;
    this.#referee = referee;
    this.#rootId = rootId;
    this.#scope = scope;
  }

  add(viewer: ServerResponse): void {
    this.catchUp();
    // A round that cannot be read has no card, and the page shows its night in its place.
    const sessions = [...this.#followed].flatMap(([id, { card, snapshot }]) =>
      card ? { id, card: { ...card }, snapshot } : [],
    );
    this.viewers.add(viewer);
    viewer.write(eventText({ kind: 'start', now: this.#referee.now(), rootId: this.#rootId, sessions }));
  }

  /** Calls `catchUp` through `guarded` soon, and once for however many changes come meanwhile. */
  catchUpSoon(guarded: (work: () => void) => void): void {
    const waitMs = Math.max(0, this.#sentAt + BETWEEN_EVENTS_MS - performance.now());
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      guarded(() => this.catchUp());
    }, waitMs);
  }

  /** With `isThorough`, live games' words and countdowns are worked out again, as a clock may have changed. */
  catchUp(isThorough = false): void {
    const language = this.#store.servers.language(this.#scope);
    const sessions = this.#store.recordings.versionsOf(this.#rootId).flatMap(({ id, version }) => {
      const followed: Followed = this.#followed.get(id) ?? { version: 0, snapshot: {}, cardParts: new Map() };
      this.#followed.set(id, followed);
      const isStale =
        version !== followed.version || language !== followed.language || (isThorough && !followed.card?.isOver);
      followed.language = language;
      return isStale ? this.#newsOf(id, followed) : [];
    });
    if (sessions.length > 0) this.send(eventText({ kind: 'news', now: this.#referee.now(), sessions }));
  }

  /** A viewer who has not taken what they were sent before is dropped, and catches up when they reconnect. */
  send(text: string): void {
    const bytes = Buffer.from(text);
    this.#sentAt = performance.now();
    for (const viewer of this.viewers) {
      if (viewer.writableLength > MOST_UNSENT_BYTES) viewer.destroy();
      else viewer.write(bytes);
    }
  }

  close(): void {
    clearTimeout(this.#timer);
    for (const viewer of this.viewers) viewer.destroy();
  }

  #newsOf(id: number, followed: Followed): SessionNews[] {
    const session = this.#referee.get(id);
    if (!session) return [];
    const steps = this.#store.recordings.after(id, followed.version).map(({ changes }): Changes => JSON.parse(changes));
    followed.version = session.version;
    for (const changes of steps) Object.assign(followed.snapshot, changes);
    const hasSnapshot =
      session.game.recording !== undefined && followed.snapshot.format === session.game.recording.format;
    if (!hasSnapshot) followed.snapshot = {};
    followed.card = cardOf(this.#referee, session, hasSnapshot);
    const card = takeChanges(followed.cardParts, followed.card);
    const snapshot = hasSnapshot && steps.length > 0 ? Object.assign({}, ...steps) : undefined;
    return card || snapshot ? [{ id, card, snapshot }] : [];
  }
}
