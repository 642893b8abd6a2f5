// Which boards get pictures while there is not time or bandwidth for all. A board keeps its picture, or stays text, for
// as long as it can, since one that flips between the two is harder to follow than either.
import { LRUCache } from 'lru-cache';
import { fullnessOf } from './headroom.ts';
import type { Uplink } from './uplink.ts';

/** Shedding is over once no board has had to go without for this long. */
const SHEDDING_MS = 10_000;
const REVIEW_MS = 1000;
/** Pictures are lost near 100%. Winning them back only below this leaves a range in which nothing changes. */
const ROOMY_UTILISATION = 0.75;
/** Few enough that one review's newcomers fit in that range. */
const ADMITTED_A_REVIEW = 25;
/** The same for the uplink to Discord, where a newcomer is taken to need a picture a second. */
const ROOMY_SHARE_OF_UPLINK = 0.7;
/** An uplink may carry more than it has shown, so after a time with no loss it is tried. Each failure makes that longer. */
const TRIAL_AFTER_MS = { least: 1000, most: 60_000 };
/** While pictures are quicker than this, a loss means only that boards came back faster than trust in the uplink grew. */
const JAMMED_MS = 1000;
const TRIAL_GROWTH = 0.5;
/** Boards come back freely only to a light uplink, and none to a crowded one. */
const FULLNESS = { light: 0.4, crowded: 0.8 };
/** A board that has lost its picture stays text for at least this long. */
const TEXT_ONLY_MS = { first: 2000, again: 9000 };

export interface Gauges {
  now(): number;
  /** The share of the time since the last call for which the main thread was busy. */
  utilisation(): number;
}

export interface LoadShedding {
  allows(board: string, bytes: number): boolean;
  /** Notes that a board's picture could not be drawn or sent in time. */
  revoke(board: string): void;
}

export function createLoadShedding({ now, utilisation }: Gauges, uplink: Uplink): LoadShedding {
  const pictured = new LRUCache<string, true>({ max: 10_000 });
  const textOnlyUntil = new LRUCache<string, number>({ max: 10_000 });
  let refusedAt = -Infinity;
  let revokedAt = -Infinity;
  let reviewed = { at: -Infinity, bytesBegun: 0 };
  let room = { boards: 0, bytes: 0, trialBytes: 0 };
  let trials = { afterMs: TRIAL_AFTER_MS.least, isUnderWay: false };

  function review(): void {
    const usedBytes = (1000 * (uplink.bytesBegun - reviewed.bytesBegun)) / (now() - reviewed.at);
    reviewed = { at: now(), bytesBegun: uplink.bytesBegun };
    room = {
      boards: utilisation() < ROOMY_UTILISATION ? ADMITTED_A_REVIEW : 0,
      bytes: 1000 * uplink.fullRate * ROOMY_SHARE_OF_UPLINK - usedBytes,
      trialBytes: now() - revokedAt >= trials.afterMs ? 1 + usedBytes * TRIAL_GROWTH : 0,
    };
  }

  function admit(board: string, bytes: number): boolean {
    if (now() - reviewed.at >= REVIEW_MS) review();
    const mustStayText = now() < (textOnlyUntil.get(board) ?? -Infinity);
    const isTrial = bytes > room.bytes;
    // As just after a start, when the uplink was doubted rather than full.
    const hasNeverJammed = trials.afterMs === TRIAL_AFTER_MS.least && uplink.pictureMs <= JAMMED_MS;
    const mayTry = (hasNeverJammed && fullnessOf(uplink) < FULLNESS.light) || room.trialBytes > 0;
    if (room.boards === 0 || mustStayText || fullnessOf(uplink) > FULLNESS.crowded || (isTrial && !mayTry))
      return false;
    trials.isUnderWay ||= isTrial;
    room = { boards: room.boards - 1, bytes: room.bytes - bytes, trialBytes: room.trialBytes - bytes };
    return true;
  }

  return {
    allows(board, bytes) {
      const isShedding = now() - refusedAt < SHEDDING_MS;
      if (!isShedding) trials = { afterMs: TRIAL_AFTER_MS.least, isUnderWay: false };
      const isAllowed = pictured.get(board) || !isShedding || admit(board, bytes);
      if (isAllowed) pictured.set(board, true);
      else refusedAt = now();
      return isAllowed;
    },
    revoke(board) {
      pictured.delete(board);
      textOnlyUntil.set(board, now() + (textOnlyUntil.has(board) ? TEXT_ONLY_MS.again : TEXT_ONLY_MS.first));
      refusedAt = now();
      revokedAt = now();
      const hasFailed = trials.isUnderWay && uplink.pictureMs > JAMMED_MS;
      if (hasFailed) trials = { afterMs: Math.min(trials.afterMs * 4, TRIAL_AFTER_MS.most), isUnderWay: false };
      // The next review judges only the time from here on.
      review();
      room.boards = 0;
    },
  };
}
