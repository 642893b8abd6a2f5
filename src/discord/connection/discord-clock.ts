// The date and time, as Discord gives them. The host's clock can be wrong or be set at any moment, and days, expiry and
// backups must not follow it there.
import type { REST } from '@discordjs/rest';
import { SnowflakeUtil } from 'discord.js';
import type { WakingClock } from '../../referee/waking-clock.ts';
import type { Logger } from '../../runtime/log.ts';

/** A `Date` header is rounded down to the second, and Discord's servers may differ by another. */
const HEADER_ERROR_MS = 2000;
const WORTH_A_WARNING_MS = 60_000;

export interface DiscordClock {
  /** Unix milliseconds: the last time that Discord gave, plus the time that this process has been awake since. */
  now(): number;
  /** How far the host's clock is ahead. It is 0 for an error too small to matter. */
  hostErrorMs(): number;
  /** Whether the host has slept or its clock was set since Discord last gave the time. */
  needsCheck(): boolean;
  /** Takes the time from every answer that this client gets. */
  watch(rest: REST): void;
  /** An id shows that its own time has come, however late it arrives. */
  noteId(id: string): void;
}

export function createDiscordClock(host: Pick<WakingClock, 'unixNow' | 'now'>, log: Logger): DiscordClock {
  const hostOffsetMs = (): number => host.unixNow() - host.now();
  let offsetMs = hostOffsetMs();
  let checkedHostOffsetMs = offsetMs;
  let reportedErrorMs = 0;

  const now = (): number => Math.round(host.now() + offsetMs);

  function hostErrorMs(): number {
    const errorMs = host.unixNow() - now();
    return Math.abs(errorMs) < WORTH_A_WARNING_MS ? 0 : errorMs;
  }

  /** Within the bounds the host's clock is preferred, since it is more exact than a header. */
  function keepBetween(earliest: number, latest: number): void {
    const fits = (time: number): boolean => time >= earliest && time <= latest;
    if (fits(now())) return;
    offsetMs = fits(host.unixNow()) ? hostOffsetMs() : earliest - host.now();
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
    hostErrorMs,
    needsCheck: () => Math.abs(hostOffsetMs() - checkedHostOffsetMs) > HEADER_ERROR_MS,
    watch({ options }) {
      const { makeRequest } = options;
      options.makeRequest = async (url, init) => {
        const [sentAt, hostOffsetThenMs] = [host.now(), hostOffsetMs()];
        const response = await makeRequest(url, init);
        // A server that is failing may not be Discord's own.
        if (response.status >= 500) return response;
        const date = Date.parse(response.headers.get('date') ?? '');
        if (date) keepBetween(date, date + HEADER_ERROR_MS + host.now() - sentAt);
        // An answer to a request from before a sleep may be as old as the sleep.
        checkedHostOffsetMs = hostOffsetThenMs;
        if (Math.abs(hostOffsetMs() - hostOffsetThenMs) <= HEADER_ERROR_MS) reportHostError();
        return response;
      };
    },
    noteId(id) {
      const madeAt = SnowflakeUtil.timestampFrom(id);
      if (madeAt > now()) keepBetween(madeAt, madeAt + HEADER_ERROR_MS);
    },
  };
}
