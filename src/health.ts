// Whether people can play right now. While they cannot, the games' clocks stand still, and `/healthz` says why.
import type { APIApplication } from 'discord.js';
import type { BoardParts, BoardRunner } from './discord/boards/runner.ts';
import { movedTimesSweep, undeliveredFrameSweep } from './discord/boards/sweeps.ts';
import { ENDPOINT_WARNING, TOKEN_REJECTED } from './discord/gateway/application.ts';
import type { Connection } from './discord/gateway/client.ts';
import type { AnswerWatch } from './discord/interactions/answer-watch.ts';
import type { LongOutage } from './features/alerts/alerts.ts';
import type { Chore } from './referee/scheduler.ts';
import type { Clock } from './runtime/clock.ts';
import { PlainError } from './runtime/plain-error.ts';

/** Longer than the longest turn that a server can set. */
const NEAR_MS = 6 * 60_000;
const LONG_OUTAGE_MS = 10 * 60_000;
/** Stoppages with less play than this between them add up to one outage. */
const OUTAGE_GAP_MS = 10 * 60_000;

export interface HealthSigns {
  application: APIApplication;
  clock: Clock;
  connection: Connection;
  answerWatch: AnswerWatch;
  /** When the last run ended, unless it was stopped cleanly. */
  crashedAt: number | undefined;
}

export interface Health {
  /** These come before the chore that plays what is due. */
  chores: Chore[];
  /** One sentence for each cause, and none when all is well. */
  troubles(): Promise<string[]>;
  /** A long outage that is under way or has just ended. */
  longOutage(): LongOutage | undefined;
}

export function watchHealth(parts: BoardParts, boards: BoardRunner, signs: HealthSigns): Health {
  const { api, store, referee, log } = parts;
  const { application, clock, connection, answerWatch, crashedAt } = signs;
  const [{ outage }, { heartbeat }] = [api.rest, connection];
  const findMovedTimes = movedTimesSweep(parts, boards);
  const holdUndelivered = undeliveredFrameSweep(parts, boards);
  // A jump of an injected clock must not count as Discord going silent.
  const isTurnAtStake = (): boolean =>
    clock.isSteady && store.sessions.dueIds(referee.uptime.now() + NEAR_MS, 1).length > 0;
  let wasRestDown = false;
  let isStopped = false;
  let checkedAt = clock.awakeMs();
  let downtime: (LongOutage & { lastedMs: number; until: number }) | undefined;
  if (crashedAt)
    downtime = { beganAt: crashedAt, cause: undefined, lastedMs: clock.now() - crashedAt, until: checkedAt };
  const longOutage = (): LongOutage | undefined =>
    downtime && downtime.lastedMs > LONG_OUTAGE_MS ? downtime : undefined;
  // Logging in can take long, and nothing reads the clock meanwhile.
  clock.takeJump();

  /** What keeps a press from arriving, being shown or being saved. */
  function obstacles(isGatewayDown: boolean, whyRequestsFail: string | undefined): string[] {
    const shards = connection.isUp() ? ` for shard ${connection.downShardIds().join(', ')}` : '';
    return [
      isGatewayDown && `The bot is not connected to Discord's gateway${shards}.`,
      !isGatewayDown && heartbeat.isInDoubt() && "Discord's gateway has not answered a heartbeat.",
      whyRequestsFail !== undefined && `Requests fail: ${whyRequestsFail}.`,
      store.isFailing() && 'The database cannot be written: the disk is full, or another program has locked it.',
    ].filter((obstacle) => obstacle !== false);
  }

  function checkDiscord(): void {
    if (clock.takeJump()) {
      log.info('The host slept or stalled, or its clock was set. That time does not count in any game');
      heartbeat.doubt();
      api.rest.forgetRouteLimits();
    }
    if (clock.needsCheck()) outage.probe();
    else outage.probeIfDue(isTurnAtStake);
    if (connection.isUp()) heartbeat.checkIfQuiet(isTurnAtStake);
    if (outage.isTokenRevoked) connection.markLost(new PlainError(TOKEN_REJECTED));
    const { cause } = outage;
    if (cause && !wasRestDown) log.warn({ cause }, 'Requests to Discord fail, so the games’ clocks stand still');
    if (!cause && wasRestDown) {
      log.info('Discord answers again, and the games go on');
      boards.endCooldowns();
    }
    wasRestDown = cause !== undefined;
  }

  /** One shard that is down stops no clock, since that would freeze the raids on all the others. */
  function runOrStopClocks(): void {
    const [cause] = obstacles(!connection.isUp(), outage.cause);
    const now = clock.awakeMs();
    if (downtime && isStopped) Object.assign(downtime, { lastedMs: downtime.lastedMs + now - checkedAt, until: now });
    else if (downtime && now - downtime.until > OUTAGE_GAP_MS) downtime = undefined;
    // The cause is updated until the outage is long, since the first cause may have passed in a second.
    if (cause && !longOutage()) downtime = { beganAt: clock.now(), lastedMs: 0, ...downtime, cause, until: now };
    [isStopped, checkedAt] = [cause !== undefined, now];
    referee.uptime.setRunning(!isStopped);
  }

  return {
    chores: [
      { name: 'check that Discord answers', run: checkDiscord },
      { name: "run or stop the games' clocks", run: runOrStopClocks },
      { name: 'find boards whose times have moved', run: () => !isStopped && findMovedTimes() },
      { name: 'hold games that nobody can see', saves: true, run: () => !isStopped && holdUndelivered() },
    ],
    async troubles() {
      const whyRequestsFail = await outage.check();
      const found = obstacles(connection.downShardIds().length > 0, whyRequestsFail);
      const whyUnanswered = answerWatch.whyUnanswered();
      if (!whyRequestsFail && whyUnanswered) found.push(`Answers to commands and presses fail: ${whyUnanswered}.`);
      if (application.interactions_endpoint_url) found.push(`${ENDPOINT_WARNING} Then restart the bot.`);
      return found;
    },
    longOutage,
  };
}
