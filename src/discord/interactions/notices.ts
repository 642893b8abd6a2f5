// Short private answers under a board, such as "not your turn". Each pushes the board up a phone's screen and soon stops
// being true, so a person has one at a time in a channel, and it is deleted after a few seconds.
import type { Request } from '../../commands/request.ts';
import type { Logger } from '../../runtime/log.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { textPayload } from '../messages/payload.ts';
import type { Api } from '../rest/api.ts';
import type { Reply } from './reply.ts';

export const NOTICE_MS = 10_000;

interface Notice {
  id: bigint;
  token: string;
  path: string;
  deleteAt: number;
}

/** They are kept in memory, since a refused press must cost no write. A kill leaves those of its last seconds. */
export class Notices {
  readonly #parts: { api: Api; log: Logger; now(): number };
  /** By channel and person. */
  readonly #shown = new Map<string, Notice>();
  readonly #deletions = new UnderWay();

  constructor(parts: { api: Api; log: Logger; now(): number }) {
    this.#parts = parts;
  }

  async post(reply: Reply, { place, user }: Request, words: string): Promise<void> {
    const posted = await reply.privately(textPayload(words));
    if (!posted) return;
    const { message, path } = posted;
    const notice = { id: BigInt(message.id), token: reply.token, path, deleteAt: this.#parts.now() + NOTICE_MS };
    const key = `${place.channelId} ${user.id}`;
    const other = this.#shown.get(key);
    // The answers to two quick taps may come back in either order.
    const [older, newer] = other && other.id > notice.id ? [notice, other] : [other, notice];
    this.#shown.set(key, newer);
    if (older) await this.#delete(older);
  }

  deleteDue(now = this.#parts.now()): void {
    for (const [key, notice] of this.#shown) {
      if (notice.deleteAt > now) continue;
      this.#shown.delete(key);
      this.#deletions.add(this.#delete(notice));
    }
  }

  drain(): Promise<void> {
    return this.#deletions.drain();
  }

  /** For a bot that is stopping. */
  deleteAll(): Promise<void> {
    this.deleteDue(Infinity);
    return this.drain();
  }

  #delete({ token, path }: Notice): Promise<void> {
    const { api, log } = this.#parts;
    return api.deleteByToken(token, path).catch((error: unknown) => log.debug({ error }, 'A notice stays'));
  }
}
