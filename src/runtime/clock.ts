// The bot's time. The host's clock can be wrong or be set at any moment, so it is only a first guess: time passes by the
// steady clock, and Discord's answers and ids say what the date is.
import type { Logger } from './log.ts';

/** The scheduler reads the clock many times a second, so a longer gap is a sleep, a stall or a stopped process. */
const LONGEST_GAP_MS = 2000;
/** A `Date` header is rounded down to the second, and Discord's servers may differ by another. */
const HEADER_ERROR_MS = 2000;
const WORTH_A_WARNING_MS = 60_000;

export interface HostClocks {
  /** The host's clock, in Unix milliseconds. Unless `steadyNow` is given too, each jump forward is time that has passed. */
  now?: () => number;
  /** A clock that is never set, like `performance.now`. */
  steadyNow?: () => number;
}

export interface Clock {
  /** Unix milliseconds: the last time that Discord gave, plus the time awake since. */
  now(): number;
  /** How long this process has been awake. It leaves out sleeps and stalls, and never goes back. */
  awakeMs(): number;
  /** False where the caller's own `now` decides what time has passed. */
  isSteady: boolean;
  /** Whether the host has slept, stalled or had its clock set since this was last asked. */
  takeJump(): boolean;
  /** Whether there has been such a jump since Discord last gave the time. */
  needsCheck(): boolean;
  /** How far the host's clock is ahead. It is 0 for an error too small to matter. */
  hostErrorMs(): number;
  /** To be called as a request is sent. The function that it gives takes the answer's `Date` header. */
  timeRequest(): (dateHeader: string | null) => void;
  /** Notes that this time has come, as the id of something that Discord has made shows. */
  notePassed(unixMs: number): void;
}

function countAwakeTime(read: () => number, longestGapMs: number): () => number {
  let [readAt, awakeMs] = [read(), 0];
  return () => {
    const gapMs = read() - readAt;
    readAt += gapMs;
    if (gapMs > 0 && gapMs <= longestGapMs) awakeMs += gapMs;
    return awakeMs;
  };
}

export function createClock(given: HostClocks, log: Logger): Clock {
  const hasInjectedClock = given.now !== undefined && given.now !== Date.now;
  const { now: hostNow = () => Date.now(), steadyNow = hasInjectedClock ? undefined : () => performance.now() } = given;
  const awakeMs = steadyNow ? countAwakeTime(steadyNow, LONGEST_GAP_MS) : countAwakeTime(hostNow, Infinity);
  /** It stays the same until the host's clock jumps. */
  const hostOffsetMs = (): number => hostNow() - awakeMs();
  const hasJumpedFrom = (thenMs: number): boolean => Math.abs(hostOffsetMs() - thenMs) > LONGEST_GAP_MS;
  let offsetMs = hostOffsetMs();
  const hostOffsets = { seen: offsetMs, checked: offsetMs };
  let reportedErrorMs = 0;

  const now = (): number => Math.round(awakeMs() + offsetMs);

  function hostErrorMs(): number {
    const errorMs = hostNow() - now();
    return Math.abs(errorMs) < WORTH_A_WARNING_MS ? 0 : errorMs;
  }

  /** Within the bounds the host's clock is preferred, since it is more exact than a header. */
  function keepBetween(earliest: number, latest: number): void {
    const fits = (time: number): boolean => time >= earliest && time <= latest;
    if (!fits(now())) offsetMs = fits(hostNow()) ? hostOffsetMs() : earliest - awakeMs();
  }

  function reportHostError(): void {
    const aheadMs = hostErrorMs();
    if (Math.abs(aheadMs - reportedErrorMs) < WORTH_A_WARNING_MS / 2) return;
    reportedErrorMs = aheadMs;
    if (aheadMs === 0) log.info("The host's clock agrees with Discord's again");
    else
      log.warn({ aheadMs }, "The host's clock is wrong, so Goldhall goes by Discord's. Switch on time synchronisation");
  }

  return {
    now,
    awakeMs,
    isSteady: steadyNow !== undefined,
    takeJump() {
      const hasJumped = hasJumpedFrom(hostOffsets.seen);
      hostOffsets.seen = hostOffsetMs();
      return hasJumped;
    },
    needsCheck: () => hasJumpedFrom(hostOffsets.checked),
    hostErrorMs: () => reportedErrorMs,
    timeRequest() {
      const [sentAt, hostOffsetThenMs] = [awakeMs(), hostOffsetMs()];
      return (dateHeader) => {
        const date = Date.parse(dateHeader ?? '');
        if (date) keepBetween(date, date + HEADER_ERROR_MS + awakeMs() - sentAt);
        // The answer to a request from before a sleep may be as old as the sleep, so it is no check of the time since.
        hostOffsets.checked = hostOffsetThenMs;
        if (!hasJumpedFrom(hostOffsetThenMs)) reportHostError();
      };
    },
    notePassed(unixMs) {
      if (unixMs > now()) keepBetween(unixMs, unixMs + HEADER_ERROR_MS);
    },
  };
}
