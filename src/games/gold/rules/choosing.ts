// Which hunt a command means, when several are open to the caller.

export interface OpenHunt {
  isDaily: boolean;
  /** When the caller last played or looked at it, if ever. */
  touchedAt: number | undefined;
}

export function lastTouched<Each extends OpenHunt>(hunts: readonly Each[]): Each | undefined {
  return [...hunts].sort((a, b) => (b.touchedAt ?? 0) - (a.touchedAt ?? 0))[0];
}

/** The daily hunt cannot be had again, so it is given up only when the caller has touched no other. */
export function huntToQuit<Each extends OpenHunt>(hunts: readonly Each[]): Each | undefined {
  return (
    lastTouched(hunts.filter(({ isDaily, touchedAt }) => !isDaily && touchedAt !== undefined)) ?? lastTouched(hunts)
  );
}
