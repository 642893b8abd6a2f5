// Remembers where private boards were shown, and which panels have been posted, so that a restart forgets neither.
import { SnowflakeUtil } from 'discord.js';
import { channelsGone } from '../../commands/pages.ts';
import type { Request } from '../../commands/request.ts';
import { isStorageError } from '../../db/open.ts';
import type { Showing } from '../../db/showings.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isAllowedIn, remainingChannelIds } from '../../referee/allowed-channels.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import { liveToken } from '../boards/state.ts';
import type { Api } from '../connection/api.ts';
import { classify, isInDoubt } from '../connection/failures.ts';
import { linkTo } from '../messages/link.ts';
import { textPayload } from '../messages/payload.ts';
import type { Posted, Reply } from './reply.ts';

/** So soon after a post, another press is the rest of a double tap, and needs no notice. */
const DOUBLE_TAP_MS = 10_000;
/** Discord takes an answer for three seconds, so until then a post in doubt may yet arrive. */
const MAY_ARRIVE_MS = 3500;
const MAX_CHANNELS_NAMED = 2;

interface Subject {
  session: Session;
  panel: string;
}

/** A full disk must not keep a board from being seen. */
function ignoreStorageError(error: unknown): void {
  if (!isStorageError(error)) throw error;
}

export class Showings {
  readonly #beingPosted = new Set<string>();
  readonly #store: Store;
  readonly #now: () => number;
  readonly #api: Api;

  constructor(store: Store, now: () => number, api: Api) {
    this.#store = store;
    this.#now = now;
    this.#api = api;
  }

  notePrivateBoard({ place: { channelId } }: Request, session: Session, postId: string): void {
    const { showings, transaction } = this.#store;
    const last = showings.get(session.id);
    const isKnown = last?.channelId === channelId && BigInt(last.postId) >= BigInt(postId);
    try {
      if (!isKnown) transaction(() => showings.save({ channelId, postId }, session.id));
    } catch (error) {
      ignoreStorageError(error);
    }
  }

  async postOnce(reply: Reply, request: Request, subject: Subject, post: () => Promise<Posted>): Promise<void> {
    const { session, panel } = subject;
    const key = `${session.id} ${panel}`;
    const noted = this.#store.showings.get(session.id, panel);
    const quietMs = noted?.token ? MAY_ARRIVE_MS : DOUBLE_TAP_MS;
    const isFresh = noted && this.#now() - SnowflakeUtil.timestampFrom(noted.postId) < quietMs;
    if (request.message && (isFresh || this.#beingPosted.has(key))) return reply.acknowledge();
    this.#beingPosted.add(key);
    try {
      const earlier = noted?.token ? await this.#lookFor(noted, subject) : noted;
      const refusal = earlier ? this.#pointTo(earlier, request, session) : this.#whyNotHere(request, session);
      await (refusal ? reply.privately(textPayload(refusal)) : this.#post(reply, request, subject, post));
    } finally {
      this.#beingPosted.delete(key);
    }
  }

  /** The note comes first, so that no kill can leave a post without one. Only a sure failure takes it back. */
  async #post(reply: Reply, request: Request, { session, panel }: Subject, post: () => Promise<Posted>): Promise<void> {
    const { showings, write } = this.#store;
    const { channelId } = request.place;
    await write(() => showings.save({ channelId, postId: request.id, token: reply.token }, session.id, panel));
    const { message } = await post().catch(async (error: unknown) => {
      if (reply.stage !== 'answered' && !isInDoubt(error)) await write(() => showings.remove(session.id, panel));
      throw error;
    });
    await this.#save({ channelId, postId: message.id }, session.id, panel);
  }

  /** Undefined if the post never arrived. Once its token has run out nobody can tell, and it stays in doubt. */
  async #lookFor(noted: Showing, { session, panel }: Subject): Promise<Showing | undefined> {
    const tokenAt = SnowflakeUtil.timestampFrom(noted.postId);
    const token = liveToken({ token: noted.token ?? null, tokenAt }, this.#now());
    if (!token) return noted;
    try {
      const found = { channelId: noted.channelId, postId: (await this.#api.getOriginal(token)).id };
      await this.#save(found, session.id, panel);
      return found;
    } catch (error) {
      const failure = classify(error);
      if (failure === 'passing') throw error;
      return failure === 'tokenDead' ? undefined : noted;
    }
  }

  #pointTo({ channelId, postId, token }: Showing, request: Request, session: Session): string {
    const t = wordsFor(request);
    const link = linkTo({ ...session, channelId }, token ? undefined : postId);
    return token ? t.common.share.inDoubt({ link }) : t.common.alreadyPosted({ link });
  }

  /** A private game may be played anywhere, but shows itself only where games are allowed. */
  #whyNotHere(request: Request, session: Session): string | undefined {
    const settings = this.#store.servers.settings(session.scope);
    if (!isPrivate(session) || isAllowedIn(settings, request.place)) return undefined;
    const t = wordsFor(request);
    const named = remainingChannelIds(settings).slice(0, MAX_CHANNELS_NAMED);
    if (named.length === 0) return channelsGone(request);
    const channels = t.list(named.map((id) => `<#${id}>`));
    return t.common.share.elsewhere({ channels, command: session.game.showCommand });
  }

  async #save(showing: Showing, sessionId: number, panel: string): Promise<void> {
    await this.#store.write(() => this.#store.showings.save(showing, sessionId, panel)).catch(ignoreStorageError);
  }
}
