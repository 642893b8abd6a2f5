// Sends what servers' rituals owe, within a share of Discord's limit that leaves boards theirs.
import type { Champion } from '../../db/champions.ts';
import type { Post } from '../../db/rituals.ts';
import { UnderWay } from '../../runtime/under-way.ts';
import { Share } from '../boards/pacing.ts';
import { isFromDiscord } from '../connection/failures.ts';
import { announce } from './announce.ts';
import type { Job, RitualParts } from './parts.ts';
import { checkRole, give, takeBack } from './roles.ts';

const REQUESTS_A_SECOND = 10;
/** Begun in one beat. There is no cap on those under way, since a channel in slow mode can keep its post waiting for hours. */
const MAX_BEGUN = 20;
const RETRY_MS = 30_000;

export interface RitualRunner {
  /** Says whether it began anything. */
  runDue(): boolean;
  drain(): Promise<void>;
  /** Lets requests in flight end, and begins no more. */
  stop(): void;
}

export function createRitualRunner(parts: RitualParts): RitualRunner {
  const { store, gate, log, now, wakingNow } = parts;
  const busy = new Set<string>();
  const underWay = new UnderWay();
  const share = new Share(REQUESTS_A_SECOND, REQUESTS_A_SECOND);
  let restUntil = 0;
  let isStopped = false;

  const hasTurn = (): boolean => !isStopped && wakingNow() >= restUntil && share.hasTurn(wakingNow()) && gate.hasRoom();
  const spend = (requests: number): void => share.spend(requests, wakingNow());
  const tryLater = (scope: string): Promise<void> =>
    store.write(() => store.rituals.setWorkAt(scope, now() + RETRY_MS));

  function owedBy(scope: string): { channelId?: string; post?: Post; leaving?: Champion; owed?: Champion } {
    const { channelId, roleId, roleTrouble, posts = [] } = store.rituals.get(scope) ?? {};
    const champions = store.champions.ofServer(scope);
    return {
      channelId,
      post: channelId ? posts[0] : undefined,
      leaving: champions.find(({ status }) => status === 'leaving' || status === 'lastTry'),
      owed: champions.find((each) => !roleTrouble && each.status === 'owed' && each.roleId === roleId),
    };
  }

  /** Looks again, since work may have come while this waited for its commit. */
  function restIfDone(scope: string): void {
    const { post, leaving, owed } = owedBy(scope);
    if (!post && !leaving && !owed) store.rituals.setWorkAt(scope, null);
  }

  async function work(job: Job): Promise<void> {
    const { scope } = job;
    let checkedRoleId: string | undefined;
    while (hasTurn()) {
      const { channelId, post, leaving, owed } = owedBy(scope);
      if (channelId && post) await announce(job, channelId, post);
      else if (leaving) await takeBack(job, leaving);
      else if (!owed) return store.write(() => restIfDone(scope));
      else {
        // In one step, or a check would be spent again each time that the turn ran out after it.
        if (checkedRoleId !== owed.roleId && !(await checkRole(job, owed.roleId))) return tryLater(scope);
        checkedRoleId = owed.roleId;
        const checked = store.rituals.get(scope);
        if (checked?.roleId === owed.roleId && !checked.roleTrouble) await give(job, owed);
      }
    }
  }

  async function putOff(scope: string, error: unknown): Promise<void> {
    if (isStopped) return;
    log[isFromDiscord(error) ? 'warn' : 'error']({ scope, error }, 'A ritual was held up, and will be tried again');
    try {
      await tryLater(scope);
    } catch {
      // Nothing can be saved, so every server waits.
      restUntil = wakingNow() + RETRY_MS;
    }
  }

  return {
    runDue() {
      if (!hasTurn()) return false;
      const busyBefore = busy.size;
      for (const scope of store.rituals.working(now(), busy.size + MAX_BEGUN)) {
        if (busy.has(scope) || !hasTurn()) continue;
        busy.add(scope);
        const done = work({ ...parts, scope, spend }).catch((error: unknown) => putOff(scope, error));
        underWay.add(done.finally(() => busy.delete(scope)));
      }
      return busy.size > busyBefore;
    },
    drain: () => underWay.drain(),
    stop() {
      isStopped = true;
    },
  };
}
