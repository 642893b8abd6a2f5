// Puts the parts together and logs in. The playground and the tests run this same function.
import { type APIApplication, Events, GatewayDispatchEvents } from 'discord.js';
import type { Command, Hall } from './commands/command.ts';
import { commands as allCommands } from './commands/list.ts';
import type { Config } from './config.ts';
import { refuseLostDatabase } from './db/backup-folder.ts';
import { createDailyBackups } from './db/daily-backups.ts';
import { lockDatabase } from './db/lock.ts';
import { openDatabase } from './db/open.ts';
import { createStore } from './db/store.ts';
import { createPings } from './discord/boards/pings.ts';
import { BoardRunner } from './discord/boards/run.ts';
import { stoppageChores } from './discord/boards/stoppages.ts';
import { UNSHOWN_BATCHES, unshownSweep } from './discord/boards/sweeps.ts';
import { createTakedowns } from './discord/boards/takedowns.ts';
import { Api, createRest } from './discord/connection/api.ts';
import { explainDiscordError, privacyPolicyUrlOf } from './discord/connection/application.ts';
import { type Connection, connect, createClient } from './discord/connection/client.ts';
import { createDiscordClock } from './discord/connection/discord-clock.ts';
import { enrol } from './discord/connection/enrol.ts';
import { Gate, sendThrough } from './discord/connection/gate.ts';
import { createGuilds } from './discord/connection/guilds.ts';
import { watchHiddenChannels } from './discord/connection/hidden-channels.ts';
import { createSetupRest } from './discord/connection/long-waits.ts';
import { OutageWatch } from './discord/connection/outage.ts';
import { watchPulse } from './discord/connection/pulse.ts';
import { watchServers } from './discord/connection/servers.ts';
import { wireInteractions } from './discord/interactions/wiring.ts';
import { createPresenter } from './discord/messages/fallbacks.ts';
import { withPermissionHints } from './discord/messages/permission-hints.ts';
import { createRitualRunner } from './discord/ritual/run.ts';
import type { Game } from './games/game.ts';
import { games as allGames } from './games/list.ts';
import type { Random } from './games/random.ts';
import { findTroubles } from './health.ts';
import { createPictureQueue } from './pictures/queue.ts';
import { openProgramPort } from './protocol/program-port.ts';
import { Referee } from './referee/referee.ts';
import { startScheduler } from './referee/scheduler.ts';
import { createUpkeep } from './referee/upkeep.ts';
import { createWakingClock } from './referee/waking-clock.ts';
import { turnDays } from './ritual/turning.ts';
import type { Logger } from './runtime/log.ts';
import { createMetrics, type Metrics } from './runtime/metrics.ts';
import { proxyWebSockets } from './runtime/proxy.ts';
import { Teardown } from './runtime/teardown.ts';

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
  const { config, log, signal, newRandom, games = allGames, commands = allCommands } = options;
  const clock = createWakingClock(options);
  const discordClock = createDiscordClock(clock, log);
  const [now, wakingNow] = [discordClock.now, clock.now];
  if (!options.mayStartAfresh) refuseLostDatabase(config.databasePath);
  teardown.add(lockDatabase(config.databasePath));
  const store = createStore(openDatabase(config.databasePath, games, { log }));
  teardown.add(() => store.db.close());
  const referee = new Referee({ store, games, now, wakingNow, log, newRandom });
  referee.uptime.setRunning(false);
  const hall: Hall = { config, games, store, referee, now };

  teardown.add(proxyWebSockets());
  const client = createClient(config);
  // discord.js reports its own closing as a dropped connection.
  teardown.add(() => client.removeAllListeners(Events.ShardReconnecting).destroy());
  const rest = createRest(config.apiUrl, config.token);
  const explain = (error: unknown): never => {
    throw explainDiscordError(error, config);
  };
  const setupRest = createSetupRest(config.apiUrl, config.token);
  discordClock.watch(setupRest);
  const application = await enrol({ client, rest: setupRest, hall, commands, log, signal }).catch(explain);
  hall.privacyPolicyUrl = privacyPolicyUrlOf(application);
  // Only now is the time known, and nobody can press yet.
  const upkeep = createUpkeep(store, referee, log);
  await upkeep.finish();

  const api = new Api(rest, config.apiUrl, application.id);
  teardown.add(() => api.close());
  const outage = new OutageWatch(config.apiUrl, config.token, wakingNow);
  for (const each of Object.values(api.rests)) outage.watch(each);
  for (const each of [...Object.values(api.rests), outage.prober]) discordClock.watch(each);
  // Outside the watch, to which a wait at the gate would look like silence.
  const gate = new Gate(wakingNow);
  sendThrough(gate, rest);
  const pictureQueue = createPictureQueue(api.uplink);
  teardown.add(() => pictureQueue.close());
  const backups = createDailyBackups(config, store, now, log);
  const metrics = createMetrics(store.sessions.liveCount, backups.ageMs);
  const present = withPermissionHints(createPresenter({ store, pictureQueue, metrics, log }), store, now);
  const boardParts = { api, gate, store, referee, present, metrics, log, now, wakingNow };
  const boards = new BoardRunner(boardParts);
  const findUnshown = unshownSweep(boardParts, boards);
  // Before the first press, which would hide that a crash left its board in doubt.
  findUnshown(UNSHOWN_BATCHES.atStart);
  const pings = createPings(boardParts, boards);
  const guilds = createGuilds(rest, application.bot?.id ?? application.id, watchHiddenChannels(client));
  hall.guilds = guilds;
  const rituals = createRitualRunner({ ...boardParts, games, guilds });
  const takedowns = createTakedowns(boardParts);
  const router = wireInteractions(hall, commands, boardParts, boards);
  const drain = async (): Promise<unknown> => [
    await router.drain(),
    await boards.drain(),
    await pings.drain(),
    await rituals.drain(),
    await takedowns.drain(),
    await backups.drain(),
    await outage.drain(),
    await store.drain(),
    await upkeep.drain(),
  ];

  teardown.add(upkeep.finish, LAST_WRITES_MS);
  teardown.add(() => pings.save());
  teardown.add(() => boards.save());
  teardown.add(() => referee.uptime.save());
  teardown.add(drain, LAST_WRITES_MS);
  teardown.add(() => rituals.stop());
  teardown.add(() => backups.stop());
  hall.door = await openProgramPort(hall, log);
  teardown.add(() => hall.door?.close());
  client.ws.on(GatewayDispatchEvents.InteractionCreate, router.receive);
  teardown.add(() => client.ws.off(GatewayDispatchEvents.InteractionCreate, router.receive));
  watchServers(client, hall, log);
  client.ws.prependListener(GatewayDispatchEvents.InteractionCreate, ({ id }) => discordClock.noteId(id));
  const pulse = watchPulse(client, wakingNow);
  const connection = await connect(client, setupRest, config, log, signal).catch(explain);
  referee.uptime.setRunning(true);

  const scheduler = startScheduler(
    [
      ...stoppageChores(boardParts, boards, { clock, discordClock, connection, outage, pulse }),
      { name: 'play what is due', saves: true, run: () => referee.tickDue() },
      { name: "turn servers' days", saves: true, run: () => turnDays(store, games, now()) },
      { name: 'save boards', everyMs: 1000, saves: true, run: () => boards.save() },
      { name: 'forget deleted pings', everyMs: 1000, saves: true, run: () => pings.save() },
      { name: 'save the clock', everyMs: 2000, saves: true, run: () => referee.uptime.save() },
      ...upkeep.chores,
      { name: 'back up', everyMs: 60_000, run: () => backups.runDue() },
      { name: "mind programs' seats", everyMs: 1000, run: () => hall.door?.sweep() },
      { name: 'find boards left behind', everyMs: 100, run: () => findUnshown(UNSHOWN_BATCHES.later) },
      { name: 'ping', run: () => pings.runDue() },
      { name: 'announce and crown', run: () => connection.isUp() && rituals.runDue() },
      { name: 'take down boards', everyMs: 1000, run: () => takedowns.runDue() },
      // Last at the gate, since a long line of boards would leave the others no room.
      { name: 'redraw boards', run: () => boards.runDue() },
    ],
    now,
    log,
    store.batch,
  );
  teardown.add(() => scheduler.stop());

  async function settle(): Promise<void> {
    await drain();
    while (await scheduler.beat()) await drain();
    await drain();
  }

  const troubles = (): Promise<string[]> => findTroubles({ application, connection, pulse, outage, router, store });
  return { hall, application, connection, metrics, troubles, settle, stop: () => teardown.run() };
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
