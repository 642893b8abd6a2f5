// Sends what servers' rituals owe, within a share of Discord's limit that leaves boards theirs.
import { UnderWay } from '../../runtime/under-way.ts';
import { isAhead } from '../boards/pacing.ts';
import { isFromDiscord } from '../connection/failures.ts';
import { announce } from './announce.ts';
import type { Job, RitualParts } from './parts.ts';
import { checkRole, give, takeBack } from './roles.ts';

/** 10 a second: boards keep to 40, of the 50 that Discord allows. */
const REQUEST_GAP_MS = 100;
const BURST_MS = 1000;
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
  const { store, log, now } = parts;
  const busy = new Set<string>();
  const underWay = new UnderWay();
  let spentUntil = 0;
  let isStopped = false;

  const hasTurn = (): boolean => !isStopped && !isAhead(spentUntil - BURST_MS, now());
  function spend(requests: number): void {
    spentUntil = (isAhead(spentUntil, now()) ? spentUntil : now()) + requests * REQUEST_GAP_MS;
  }

  async function work(job: Job): Promise<void> {
    const { scope } = job;
    let checkedRoleId: string | undefined;
    while (hasTurn()) {
      const { channelId, roleId, roleTrouble, posts = [] } = store.rituals.get(scope) ?? {};
      const champions = store.champions.ofServer(scope);
      const leaving = champions.find(({ status }) => status === 'leaving' || status === 'lastTry');
      const owed = !roleTrouble && champions.find((each) => each.status === 'owed' && each.roleId === roleId);
      if (channelId && posts[0]) await announce(job, channelId, posts[0]);
      else if (leaving) await takeBack(job, leaving);
      else if (!owed) return store.transaction(() => store.rituals.setWorkAt(scope, null));
      else {
        // In one step, or a check would be spent again each time that the turn ran out after it.
        if (checkedRoleId !== owed.roleId) await checkRole(job, owed.roleId);
        checkedRoleId = owed.roleId;
        const checked = store.rituals.get(scope);
        if (checked?.roleId === owed.roleId && !checked.roleTrouble) await give(job, owed);
      }
    }
  }

  function putOff(scope: string, error: unknown): void {
    if (isStopped) return;
    log[isFromDiscord(error) ? 'warn' : 'error']({ scope, error }, 'A ritual was held up, and will be tried again');
    try {
      store.transaction(() => store.rituals.setWorkAt(scope, now() + RETRY_MS));
    } catch {
      // Nothing can be saved, so every server waits.
      spentUntil = now() + RETRY_MS;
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
