// The time that this process was awake for. It leaves out a host's sleep, a stopped process and steps of the clock.

/** The scheduler reads the clock many times a second. After a longer gap, a press could not be answered in time. */
const LONGEST_GAP_MS = 2000;

/** `away`: the process stood still, or the clock leapt ahead, which is how a sleep looks on some systems. */
export type Jolt = 'away' | 'setBack';

export interface WakingClock {
  unixNow(): number;
  /** False where the caller's own clock decides what time has passed. */
  isSteady: boolean;
  /** Milliseconds from no particular moment. It never goes back. */
  now(): number;
  /** What has happened since this was last asked. */
  takeJolt(): Jolt | undefined;
}

/** A caller's own `now`, with no steady clock to check it against, is believed whenever it moves forward. */
export function createWakingClock(given: { now?: () => number; steadyNow?: () => number }): WakingClock {
  const isOwn = given.now !== undefined && given.now !== Date.now;
  const { now: unixNow = () => Date.now(), steadyNow = isOwn ? undefined : () => performance.now() } = given;
  let [unixAt, steadyAt] = [unixNow(), steadyNow?.() ?? 0];
  let wakingMs = 0;
  let jolt: Jolt | undefined;

  function now(): number {
    const [unixMs, steadyMs] = [unixNow(), steadyNow?.() ?? 0];
    const [unixGapMs, steadyGapMs] = [unixMs - unixAt, steadyMs - steadyAt];
    [unixAt, steadyAt] = [unixMs, steadyMs];
    if (!steadyNow) {
      wakingMs += Math.max(0, unixGapMs);
      return wakingMs;
    }
    if (steadyGapMs <= LONGEST_GAP_MS) wakingMs += steadyGapMs;
    if (steadyGapMs - unixGapMs > LONGEST_GAP_MS) jolt = 'setBack';
    else if (Math.max(steadyGapMs, unixGapMs) > LONGEST_GAP_MS) jolt ??= 'away';
    return wakingMs;
  }

  return {
    unixNow,
    isSteady: steadyNow !== undefined,
    now,
    takeJolt() {
      now();
      const taken = jolt;
      jolt = undefined;
      return taken;
    },
  };
}
