// Remembers where private boards were shown, and which panels have been posted, so that a restart forgets neither.
import { SnowflakeUtil } from 'discord.js';
import type { Request } from '../../commands/request.ts';
import { isStorageError } from '../../db/open.ts';
import type { Showing } from '../../db/showings.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';
import type { Session } from '../../referee/session.ts';
import type { Api } from '../connection/api.ts';
import { linkTo } from '../messages/link.ts';
import { textPayload } from '../messages/payload.ts';
import type { Posted, Reply } from './reply.ts';

/** So soon after a post, another press is the rest of a double tap, and needs no notice. */
const DOUBLE_TAP_MS = 10_000;

export class Showings {
  readonly #beingPosted = new Set<string>();
  readonly #store: Store;
  readonly #now: () => number;

  constructor(store: Store, now: () => number, _api?: Api) {
    this.#store = store;
    this.#now = now;
  }

  notePrivateBoard({ place: { channelId } }: Request, session: Session, postId: string): void {
    const last = this.#store.showings.get(session.id);
    const isKnown = last?.channelId === channelId && BigInt(last.postId) >= BigInt(postId);
    if (!isKnown) this.#save({ channelId, postId }, session.id);
  }

  /** A post that fails leaves no note, so the next press tries again. */
  async postOnce(
    reply: Reply,
    request: Request,
    { session, panel }: { session: Session; panel: string },
    post: () => Promise<Posted>,
  ): Promise<void> {
    const key = `${session.id} ${panel}`;
    const earlier = this.#store.showings.get(session.id, panel);
    const isFresh = earlier && this.#now() - SnowflakeUtil.timestampFrom(earlier.postId) < DOUBLE_TAP_MS;
    if (request.message && (isFresh || this.#beingPosted.has(key))) return reply.acknowledge();
    if (earlier) {
      const link = linkTo({ ...session, channelId: earlier.channelId }, earlier.postId);
      return reply.privately(textPayload(wordsFor(request).common.alreadyPosted({ link })));
    }
    this.#beingPosted.add(key);
    try {
      const { message } = await post();
      this.#save({ channelId: request.place.channelId, postId: message.id }, session.id, panel);
    } finally {
      this.#beingPosted.delete(key);
    }
  }

  /** A full disk must not keep a board from being seen. */
  #save(showing: Showing, sessionId: number, panel?: string): void {
    try {
      this.#store.transaction(() => this.#store.showings.save(showing, sessionId, panel));
    } catch (error) {
      if (!isStorageError(error)) throw error;
    }
  }
}
