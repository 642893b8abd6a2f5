// Two copies on one token both get every interaction, and the slower is told that it has been answered already.
import type { Logger } from '../../runtime/log.ts';
import type { Metrics } from '../../runtime/metrics.ts';

const ANSWERS_KEPT = 20;
/** A lone copy is forestalled too, by its own request that the library sent twice. That is rare. */
const TELLING_COUNT = 3;
const WARN_EVERY_MS = 60 * 60_000;
const WARNING =
  'Another copy of the bot seems to be running with this DISCORD_TOKEN: it answers commands first, and boards will flip between two games. Stop one, or reset the token in the developer portal.';

/** Gives a function to call after each answer. */
export function watchForSecondCopy(
  metrics: Metrics,
  log: Logger,
  now: () => number,
): (wasForestalled: boolean) => void {
  const latest: boolean[] = [];
  let warnedAt = -Infinity;
  return (wasForestalled) => {
    if (latest.push(wasForestalled) > ANSWERS_KEPT) latest.shift();
    const isSuspected = latest.filter(Boolean).length >= TELLING_COUNT;
    metrics.secondCopy.set(Number(isSuspected));
    if (!isSuspected || now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = now();
    log.warn(WARNING);
  };
}
