// Remembers where private boards were shown, and posts a shared result once, however often Share is pressed.
import { SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import { channelsGone } from '../../commands/pages.ts';
import type { Request } from '../../commands/request.ts';
import type { Showing } from '../../db/boards.ts';
import { ignoreStorageError } from '../../db/open.ts';
import type { Store } from '../../db/store.ts';
import { wordsFor } from '../../language/catalogues.ts';
import { isAllowedIn, remainingChannelIds } from '../../referee/allowed-channels.ts';
import { isPrivate, type Session } from '../../referee/session.ts';
import { isPrivateMessage, linkTo, textPayload } from '../messages/payload.ts';
import { findReply, replySchema } from '../outbox/messages.ts';
import type { JobKind } from '../outbox/runner.ts';
import { isInDoubt } from '../rest/errors.ts';
import { ANSWER_DEADLINE_MS } from '../rest/pipeline.ts';
import type { Posted, Reply } from './reply.ts';

const SHARE = 'share';
/** So soon after a post, another press is the rest of a double tap, and needs no notice. */
const DOUBLE_TAP_MS = 10_000;
/** Until Discord's deadline for an answer has passed, a post in doubt may yet arrive. */
const MAY_ARRIVE_MS = ANSWER_DEADLINE_MS + 500;
const MAX_CHANNELS_NAMED = 2;
const schema = replySchema.extend({ panel: z.string() });

interface ShareTarget {
  session: Session;
  panel: string;
  /** Set for a post that only its owner will see. */
  isPrivate?: boolean;
  /** Discord cannot be asked whether a follow-up arrived, so after one that is in doubt the next press posts again. */
  isFollowUp?: boolean;
}

type Post = () => Promise<Posted>;

export class Sharing {
  readonly #beingPosted = new Set<string>();
  readonly #store: Store;
  readonly #now: () => number;

  /** Settles a post that is in doubt. Once its token has expired nobody can tell, and it stays in doubt. */
  readonly jobKind: JobKind<z.infer<typeof schema>> = {
    name: SHARE,
    schema,
    retryMs: MAY_ARRIVE_MS,
    run: async (job) => {
      const [{ boards }, sessionId, { panel }] = [job.store, Number(job.subject), job.data];
      if (this.#beingPosted.has(`${sessionId} ${panel}`)) return { againInMs: MAY_ARRIVE_MS };
      const found = await findReply(job);
      if (found === 'deleted' || found === 'unknown') return undefined;
      if (found === 'absent' || isPrivateMessage(found))
        return { whenDone: () => boards.removeShowing(sessionId, panel) };
      return {
        whenDone: () => boards.saveShowing({ channelId: found.channel_id, postId: found.id }, sessionId, panel),
      };
    },
  };

  constructor(store: Store, now: () => number) {
    this.#store = store;
    this.#now = now;
  }

  /** `postId` is the board's id, or that of the interaction which it will answer. Ids rise with time, and the newest is kept. */
  rememberPrivateBoard({ place: { channelId } }: Request, session: Session, postId: string): void {
    const { boards, transaction } = this.#store;
    const last = boards.showing(session.id);
    const isKnown = last?.channelId === channelId && BigInt(last.postId) >= BigInt(postId);
    try {
      if (!isKnown) transaction(() => boards.saveShowing({ channelId, postId }, session.id));
    } catch (error) {
      // A full disk must not keep a board from being seen.
      ignoreStorageError(error);
    }
  }

  postOnce(reply: Reply, request: Request, subject: ShareTarget, post: Post): Promise<void> {
    return this.postOnceReady(reply, request, subject, async () => post);
  }

  /** For a post that takes time to make. Nothing is stored until it is ready, so one that never is can be asked for again. */
  async postOnceReady(
    reply: Reply,
    request: Request,
    subject: ShareTarget,
    prepare: () => Promise<Post | undefined>,
  ): Promise<void> {
    const { session, panel } = subject;
    const key = `${session.id} ${panel}`;
    const earlier = this.#store.boards.showing(session.id, panel);
    const quietMs = earlier?.isInDoubt ? MAY_ARRIVE_MS : DOUBLE_TAP_MS;
    const isFresh = earlier && this.#now() - SnowflakeUtil.timestampFrom(earlier.postId) < quietMs;
    if (request.message && (isFresh || this.#beingPosted.has(key))) return reply.acknowledge();
    this.#beingPosted.add(key);
    try {
      // Discord keeps no private message for long, so a link to one would lead nowhere.
      const isKept = earlier && !subject.isPrivate && !(earlier.isInDoubt && subject.isFollowUp);
      const refusal = isKept ? this.#pointTo(earlier, request, session) : this.#whyNotHere(request, subject);
      if (refusal) await reply.privately(textPayload(refusal));
      const post = refusal ? undefined : await prepare();
      if (post) await this.#post(reply, request, subject, post);
    } finally {
      this.#beingPosted.delete(key);
    }
  }

  /** The post is stored as in doubt before it is sent, so that no kill can leave one that the bot does not know of. */
  async #post(reply: Reply, request: Request, subject: ShareTarget, post: Post): Promise<void> {
    const { session, panel, isFollowUp } = subject;
    const { boards, outbox, write } = this.#store;
    const [{ channelId }, tokenAt] = [request.place, this.#now()];
    const job = { kind: SHARE, subject: String(session.id), key: reply.token };
    const end = (postId?: string): Promise<void> =>
      write(() => {
        outbox.remove(job);
        if (postId) boards.saveShowing({ channelId, postId }, session.id, panel);
        else boards.removeShowing(session.id, panel);
      }).catch(ignoreStorageError);
    await write(() => {
      boards.saveShowing({ channelId, postId: request.id, isInDoubt: true }, session.id, panel);
      if (!isFollowUp) outbox.add({ ...job, dueAt: tokenAt + MAY_ARRIVE_MS, data: { panel, tokenAt } });
    });
    const { message } = await post().catch(async (error: unknown) => {
      if ((isFollowUp || reply.stage !== 'answered') && !isInDoubt(error)) await end();
      throw error;
    });
    // Discord can force a post private. It can then be shared again where others will see it.
    await end(isPrivateMessage(message) && !subject.isPrivate ? undefined : message.id);
  }

  #pointTo({ channelId, postId, isInDoubt }: Showing, request: Request, session: Session): string {
    const t = wordsFor(request);
    const link = linkTo({ ...session, channelId }, isInDoubt ? undefined : postId);
    return isInDoubt ? t.common.share.inDoubt({ link }) : t.common.alreadyPosted({ link });
  }

  /** A private game may be played anywhere, but shows itself only where games are allowed. */
  #whyNotHere(request: Request, { session, isPrivate: isPostPrivate }: ShareTarget): string | undefined {
    const settings = this.#store.servers.settings(session.scope);
    if (!isPrivate(session) || isPostPrivate || isAllowedIn(settings, request.place)) return undefined;
    const t = wordsFor(request);
    const named = remainingChannelIds(settings).slice(0, MAX_CHANNELS_NAMED);
    if (named.length === 0) return channelsGone(request);
    const channels = t.list(named.map((id) => `<#${id}>`));
    return t.common.share.elsewhere({ channels, command: session.game.showCommand });
  }
}
