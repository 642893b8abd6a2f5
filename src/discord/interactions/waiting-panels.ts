// A private panel that tells its player to wait must be redrawn, or they would miss their turns. So its address is kept
// in an outbox job, which a restart or a failed frame wakes. The job names nobody: Discord says whose message it is.
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { abilitiesSchema } from '../../db/boards.ts';
import { peopleIn } from '../../referee/people.ts';
import type { BoardParts } from '../boards/runner.ts';
import type { Asked } from '../messages/view-source.ts';
import type { JobKind } from '../outbox/runner.ts';
import { liveToken, type PrivateAddress, TOKEN_LIFE_MS } from '../rest/api.ts';
import { failureOf, isTokenGone } from '../rest/errors.ts';

const WAITING_PANEL = 'waitingPanel';
/** Any live token of a message will do, so a newer one is stored only this often. */
const RENEW_MS = 5 * 60_000;

const schema = z.object({
  sessionId: z.int(),
  panel: z.string(),
  language: z.string().optional(),
  abilities: abilitiesSchema,
  address: z.object({ id: z.string(), token: z.string(), tokenAt: z.number(), path: z.string() }),
});
type WaitingPanel = z.infer<typeof schema>;

export class WaitingPanels {
  readonly #parts: BoardParts;
  /** By message id. */
  readonly #stored = new LRUCache<string, { panel: string; tokenAt: number }>({ max: 50_000 });

  constructor(parts: BoardParts) {
    this.#parts = parts;
    for (const { subject } of parts.store.outbox.ofKind(WAITING_PANEL)) this.wake(subject);
  }

  /** To be called after each frame of a private message. */
  noteDrawn(address: PrivateAddress, { session, panel = '', request }: Asked, isWaiting: boolean): void {
    const { id, tokenAt } = address;
    const stored = this.#stored.get(id);
    if (!isWaiting) this.forget(id);
    else if (stored?.panel !== panel || tokenAt - stored.tokenAt >= RENEW_MS) {
      const { language, abilities } = request;
      this.#stored.set(id, { panel, tokenAt });
      this.#replaceJob(id, { sessionId: session.id, panel, language, abilities, address });
    }
  }

  /** Has the job redraw its panel. That ends the job, so the next frame that waits stores a new one. */
  wake(messageId: string): void {
    const { outbox, write } = this.#parts.store;
    this.#stored.set(messageId, { panel: '', tokenAt: 0 });
    write(() => outbox.about(WAITING_PANEL, messageId).map(({ id }) => outbox.wake(id))).catch(() => {});
  }

  forget(messageId: string): void {
    if (this.#stored.delete(messageId)) this.#replaceJob(messageId);
  }

  /** Unless it is woken, a job is due only once its token has expired, and then does nothing. */
  jobKind(redraw: (address: PrivateAddress, asked: Asked) => Promise<void>): JobKind<WaitingPanel> {
    return {
      name: WAITING_PANEL,
      schema,
      retryMs: 2000,
      run: async ({ api, now, data: { sessionId, panel, language, abilities, address } }) => {
        const session = liveToken(address, now()) && this.#parts.referee.get(sessionId);
        if (!session) return undefined;
        const message = await api.getByToken(address.token, address.path).catch((error: unknown) => {
          // Its player may have dismissed it.
          if (failureOf(error) !== 'messageGone' && !isTokenGone(failureOf(error))) throw error;
        });
        const user = peopleIn(session.state).get(message?.interaction_metadata?.user.id ?? '');
        if (user) await redraw(address, { session, panel, request: { user, language, abilities } });
        return undefined;
      },
    };
  }

  /** On a full disk the job is left out, and the referee's own failures report the cause. */
  #replaceJob(messageId: string, data?: WaitingPanel): void {
    const { outbox, write } = this.#parts.store;
    const job = { kind: WAITING_PANEL, subject: messageId, key: '' };
    write(() => {
      outbox.remove(job);
      if (data) outbox.add({ ...job, dueAt: data.address.tokenAt + TOKEN_LIFE_MS, data });
    }).catch(() => {});
  }
}
