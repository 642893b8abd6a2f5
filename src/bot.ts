// Puts the parts together and logs in. The playground and the tests run this same function.
import { type APIApplication, Events, GatewayDispatchEvents, SnowflakeUtil } from 'discord.js';
import type { Command, Hall } from './commands/command.ts';
import { commands as allCommands } from './commands/list.ts';
import { admitGames } from './commands/own-games.ts';
import type { Config } from './config.ts';
import { refuseLostDatabase } from './db/backup-folder.ts';
import { createDailyBackups } from './db/daily-backups.ts';
import { lockDatabase, refuseSharedBackups } from './db/lock.ts';
import { watchDatabaseFile } from './db/moved-file.ts';
import { openDatabase } from './db/open.ts';
import { createStore } from './db/store.ts';
import { followChat } from './discord/boards/burial.ts';
import { Chat } from './discord/boards/chat.ts';
import { boardReplies } from './discord/boards/replies.ts';
import { BoardRunner } from './discord/boards/runner.ts';
import { STALE_BATCHES, staleBoardSweep } from './discord/boards/sweeps.ts';
import {
  explainDiscordError,
  fetchApplication,
  privacyPolicyUrlOf,
  userInstallLink,
  waitOutRateLimits,
} from './discord/gateway/application.ts';
import { type Connection, connect, createClient } from './discord/gateway/client.ts';
import { registerCommands, storedServers } from './discord/gateway/registration.ts';
import { watchHiddenChannels, watchServers } from './discord/gateway/server-events.ts';
import { AnswerWatch } from './discord/interactions/answer-watch.ts';
import { Answers } from './discord/interactions/answers.ts';
import { Notices } from './discord/interactions/notices.ts';
import { createRouter } from './discord/interactions/router.ts';
import { Sharing } from './discord/interactions/sharing.ts';
import { Writer } from './discord/interactions/writer.ts';
import { createPresenter } from './discord/messages/present.ts';
import { deletions } from './discord/outbox/messages.ts';
import { createOutbox } from './discord/outbox/runner.ts';
import { Api } from './discord/rest/api.ts';
import { createRest } from './discord/rest/pipeline.ts';
import { alertChore, alertsTo } from './features/alerts/alerts.ts';
import { creditPastResults } from './features/badges/crediting.ts';
import { dismissBarredPeople } from './features/moderation/bars.ts';
import { eventMirror } from './features/night-schedule/events.ts';
import { invitations, lobbyPings } from './features/night-schedule/posts.ts';
import { runSchedule } from './features/night-schedule/steps.ts';
import { idlePings } from './features/pings/idlers.ts';
import { turnPings } from './features/pings/pings.ts';
import { createUpkeep } from './features/privacy/upkeep.ts';
import { outageRecorder } from './features/rankings/days.ts';
import { announcements } from './features/ritual/announcements.ts';
import { roleChanges } from './features/ritual/champion.ts';
import { beginDays } from './features/ritual/morning.ts';
import type { Game } from './games/game.ts';
import { games as allGames } from './games/list.ts';
import type { Random } from './games/random.ts';
import { watchHealth } from './health.ts';
import { createPictureQueue } from './pictures/queue.ts';
import { openProgramPort } from './protocol/program-port.ts';
import { Referee } from './referee/referee.ts';
import { startScheduler } from './referee/scheduler.ts';
import { createClock } from './runtime/clock.ts';
import type { Logger } from './runtime/log.ts';
import { createMetrics, type Metrics } from './runtime/metrics.ts';
import { proxyWebSockets } from './runtime/proxy.ts';
import { Teardown } from './runtime/teardown.ts';
import { createClipMaker } from './watch/clips.ts';
import { openWatchServer } from './watch/server.ts';

/** Discord gives an answer three seconds, so one that takes longer is not worth holding up an exit. */
const LAST_WRITES_MS = 3000;

export interface BotOptions {
  config: Config & { token: string };
  log: Logger;
  /** Gives up a start that is still waiting. */
  signal?: AbortSignal;
  /** The host's clock, in Unix milliseconds. Discord's has the last word. Unless `steadyNow` is given too, each jump forward is time that has passed in the games. */
  now?: () => number;
  /** A clock that is never set, like `performance.now`. Games go by it, less any long gap between two readings. */
  steadyNow?: () => number;
  newRandom?: () => Random;
  games?: readonly Game[];
  commands?: readonly Command[];
  /** Starts with a new database even where backups show that there was one. */
  mayStartAfresh?: boolean;
  /** False in the playground, where a day that is skipped must not count as one on which the bot was down. */
  excusesOutages?: boolean;
}

export interface Bot {
  hall: Hall;
  application: APIApplication;
  connection: Connection;
  metrics: Metrics;
  /** Why people cannot play right now. It is empty when they can. */
  troubles(): Promise<string[]>;
  /** Does all that is due now, and waits until Discord has it. */
  settle(): Promise<void>;
  /** Finishes pending writes and lets go of everything. */
  stop(): Promise<void>;
}

async function assemble(options: BotOptions, teardown: Teardown): Promise<Bot> {
  const { config, log, signal, newRandom } = options;
  const { games, commands } = admitGames({
    games: options.games ?? allGames,
    commands: options.commands ?? allCommands,
  });
  const clock = createClock(options, log);
  const { now } = clock;
  if (!options.mayStartAfresh) refuseLostDatabase(config.databasePath);
  teardown.add(lockDatabase(config.databasePath));
  refuseSharedBackups(config.databasePath);
  const store = createStore(openDatabase(config.databasePath, games, { log }));
  teardown.add(() => store.db.close());
  const databaseFile = watchDatabaseFile(store.db, now, log);
  teardown.add(databaseFile.saveIfMoved);
  const referee = new Referee({ store, games, now, awakeMs: clock.awakeMs, log, newRandom });
  referee.uptime.setRunning(false);

  teardown.add(proxyWebSockets());
  const client = createClient(config);
  // discord.js reports its own closing as a dropped connection.
  teardown.add(() => client.removeAllListeners(Events.ShardReconnecting).destroy());
  const rest = createRest(config.apiUrl, config.token, clock);
  teardown.add(() => rest.close());
  const explain = (error: unknown): never => {
    throw explainDiscordError(error, config);
  };
  const application = await waitOutRateLimits(() => fetchApplication(rest), log, signal).catch(explain);
  const registration = {
    rest,
    applicationId: application.id,
    commands,
    guildId: config.guildId,
    allowsUserInstall: userInstallLink(application) !== undefined,
    ...storedServers(store.servers),
  };
  await registerCommands(registration, store.servers, client, { rest, log, signal }).catch(explain);
  const crashedAt = store.outages.crashedAt();
  // Only now is the time known, and nobody can press yet.
  const noteOutage = outageRecorder(store, now, referee.uptime.now);
  // Before the first press, whose streak may depend on it.
  if (options.excusesOutages !== false) store.transaction(noteOutage);
  referee.endMissingGames();
  const upkeep = createUpkeep(store, referee, log);
  await upkeep.finish();
  dismissBarredPeople(store, referee);

  const api = new Api(rest, application, watchHiddenChannels(client));
  const hall: Hall = { config, games, store, referee, api, now, privacyPolicyUrl: privacyPolicyUrlOf(application) };
  // A list of one server's commands goes with no user install.
  if (!config.guildId) hall.userInstallLink = userInstallLink(application);
  const pictureQueue = createPictureQueue(rest.uplink);
  teardown.add(() => pictureQueue.close());
  const backups = createDailyBackups(config, store, now, log);
  const metrics = createMetrics(store.sessions.liveCount, backups.ageMs);
  const present = createPresenter({ store, pictureQueue, metrics, log, now });
  const parts = { api, store, referee, present, chat: new Chat(api.botId), metrics, log, now };
  const boards = new BoardRunner(parts);
  const findStaleBoards = staleBoardSweep(parts, boards);
  // Before the first press, which would hide that a crash left its board in doubt.
  findStaleBoards(STALE_BATCHES.atStart);
  const writer = new Writer(parts, boards);
  const sharing = new Sharing(store, now);
  const clipMaker = createClipMaker(store, referee, pictureQueue);
  const notices = new Notices(parts);
  const answers = new Answers({ ...parts, writer, sharing, notices, clipMaker });
  const answerWatch = new AnswerWatch(parts);
  const router = createRouter({ hall, commands, api, answers, answerWatch, metrics, log });
  const outbox = createOutbox(parts, [
    boardReplies(parts, boards),
    writer.jobKind,
    sharing.jobKind,
    turnPings(store, referee, (sessionId) => boards.canPost(sessionId)),
    idlePings(store, referee, (sessionId) => boards.canPost(sessionId)),
    invitations(games),
    lobbyPings,
    eventMirror(games),
    announcements(games, referee, present),
    roleChanges,
    deletions,
    alertsTo(application, config.shards),
  ]);
  async function drain(): Promise<void> {
    for (const busy of [router, writer, notices, outbox, boards, backups, rest.outage, store, upkeep])
      await busy.drain();
  }

  teardown.add(upkeep.finish, LAST_WRITES_MS);
  teardown.add(() => boards.save());
  teardown.add(() => referee.uptime.save());
  teardown.add(() => notices.deleteAll(), LAST_WRITES_MS);
  teardown.add(drain, LAST_WRITES_MS);
  teardown.add(() => backups.stop());
  teardown.add(() => clipMaker.close());
  const watchServer = await openWatchServer({ config, store, referee, pictureQueue, log });
  hall.watchUrl = watchServer?.url;
  teardown.add(() => watchServer?.close());
  hall.programPort = await openProgramPort(hall, log);
  teardown.add(() => hall.programPort?.close());
  client.ws.on(GatewayDispatchEvents.InteractionCreate, router.receive);
  teardown.add(() => client.ws.off(GatewayDispatchEvents.InteractionCreate, router.receive));
  const storeMemberships = watchServers(client, hall, log, followChat(parts, boards, games));
  client.ws.prependListener(GatewayDispatchEvents.InteractionCreate, ({ id }) =>
    clock.notePassed(SnowflakeUtil.timestampFrom(id)),
  );
  const connection = await connect(client, config, { rest, log, signal }, now).catch(explain);
  referee.uptime.setRunning(true);
  store.transaction(() => store.outages.noteStart(now()));
  // A bot that stops because it has lost Discord for good was not asked to.
  let isLost = false;
  void connection.lost.then(() => (isLost = true));
  teardown.add(() => isLost || store.transaction(store.outages.noteCleanStop));
  const health = watchHealth(parts, boards, { application, clock, connection, answerWatch, crashedAt });

  const alertOwner = alertChore(parts, application, config.shards, () => ({
    isFileMoved: databaseFile.check(),
    backupFailure: backups.failure(),
    ledgerFailure: upkeep.ledgerFailure(),
    hostErrorMs: clock.hostErrorMs(),
    hasSecondCopy: answerWatch.checkForSecondCopy(),
    outage: health.longOutage(),
  }));

  const scheduler = startScheduler(
    [
      ...health.chores,
      // Before pruning, which would delete a server whose return is not yet stored.
      { name: 'store joins and kicks', run: storeMemberships },
      // First, so that a lobby which has waited out a long outage is closed before it can begin.
      { name: 'run scheduled nights', everyMs: 1000, saves: true, run: () => runSchedule(store, referee) },
      { name: 'play what is due', saves: true, run: () => referee.tickDue() },
      { name: "begin servers' days", saves: true, run: () => beginDays(store, now()) },
      { name: 'save boards', everyMs: 1000, saves: true, run: () => boards.save() },
      { name: 'save the clock', everyMs: 2000, saves: true, run: () => referee.uptime.save() },
      ...(options.excusesOutages === false
        ? []
        : [{ name: 'note outages', everyMs: 2000, saves: true, run: noteOutage }]),
      {
        name: 'credit past results',
        everyMs: 1000,
        saves: true,
        isBulk: true,
        run: () => creditPastResults(store, games, now()),
      },
      ...upkeep.chores,
      { name: 'back up', everyMs: 60_000, run: () => backups.runDue() },
      { name: 'alert the owner', everyMs: 10_000, run: alertOwner },
      { name: "check programs' seats", everyMs: 1000, run: () => hall.programPort?.sweep() },
      { name: 'check watch links', everyMs: 2000, run: () => watchServer?.sweep() },
      { name: 'find boards left behind', everyMs: 100, run: () => findStaleBoards(STALE_BATCHES.later) },
      { name: 'delete notices', everyMs: 500, run: () => notices.deleteDue() },
      { name: 'run the outbox', run: () => connection.isUp() && !rest.outage.cause && outbox.runDue() },
      // Last, since a long queue of boards would use up the global limit.
      { name: 'redraw boards', run: () => boards.runDue() },
    ],
    now,
    log,
    store.batch,
    backups.isUnderWay,
  );
  teardown.add(() => scheduler.stop());

  async function settle(): Promise<void> {
    for (let hasMore = true; hasMore; ) {
      await drain();
      hasMore = await scheduler.beat();
      await connection.heartbeat.drain();
    }
    await drain();
  }

  return { hall, application, connection, metrics, troubles: health.troubles, settle, stop: () => teardown.run() };
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const teardown = new Teardown(options.log);
  try {
    return await assemble(options, teardown);
  } catch (error) {
    await teardown.run();
    throw error;
  }
}
