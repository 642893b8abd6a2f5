// `goldhall start`: runs the bot, or the playground if there is no token, until a signal stops it.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { type Bot, startBot } from '../bot.ts';
import type { GamesAndCommands } from '../commands/command.ts';
import { type Config, loadConfig, readEnvFile } from '../config.ts';
import { backupFolder } from '../db/backup-folder.ts';
import { ENDPOINT_WARNING, installWarning, inviteLink } from '../discord/gateway/application.ts';
import { showAddress } from '../protocol/wire.ts';
import { listen } from '../runtime/listen.ts';
import { createLog, type Logger } from '../runtime/log.ts';
import { PlainError } from '../runtime/plain-error.ts';
import { makePrivate } from '../runtime/private-files.ts';
import { Teardown } from '../runtime/teardown.ts';
import { envMistakes, strayTokenHints } from './env-file.ts';
import { createMonitor } from './monitor.ts';

/**
 * By default V8 lets the heap grow by anything from 10% to fourfold between full collections. Under load the low end
 * collects five times a second, and the high end has passed 400 MB. This setting keeps it to about 310 MB.
 */
const HEAP_GROWTH = '--heap-growing-percent=100';

async function launch(
  config: Config,
  log: Logger,
  signal: AbortSignal,
  lists: GamesAndCommands,
  teardown: Teardown,
): Promise<Bot> {
  const { token } = config;
  for (const mistake of envMistakes()) log.warn(mistake);
  if (token) {
    if (readEnvFile('.env').DISCORD_TOKEN) makePrivate(['.env'], log);
    const bot = await startBot({ ...lists, config: { ...config, token }, log, signal });
    if (bot.application.interactions_endpoint_url) log.warn(ENDPOINT_WARNING);
    const install = installWarning(bot.application);
    if (install) log.warn(install);
    if (config.backupDays > 0) {
      console.log(
        `Daily backups go to ${backupFolder(config.databasePath)}, which keeps the last ${config.backupDays}.`,
      );
    }
    console.log(`Goldhall is ready. Invite it to a server: ${inviteLink(bot.application.id)}`);
    return bot;
  }
  const playground = await (await import('./playground.ts')).openPlayground(config, teardown);
  const bot = await startBot({
    ...lists,
    config: playground.config,
    log,
    signal,
    mayStartAfresh: true,
    now: playground.clock.now,
    steadyNow: () => performance.now(),
    excusesOutages: false,
  });
  playground.listenTo(bot.hall);
  console.log('No DISCORD_TOKEN is set, so this is the playground: the same bot on a local stand-in for Discord.');
  for (const hint of strayTokenHints()) console.log(hint);
  console.log(`Goldhall is ready. Play at ${playground.pageUrl}`);
  return bot;
}

export async function start(lists: GamesAndCommands): Promise<void> {
  setFlagsFromString(HEAP_GROWTH);
  const config = loadConfig();
  const log = createLog(config.logLevel, config.token);
  const teardown = new Teardown(log);
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort').then(() => undefined);
  for (const name of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(name, () => stopping.abort());
  // A service manager restarts only after a failure, so every end but a requested stop must look like one.
  process.exitCode = 1;
  // Node's own report would print the whole error, and Discord's errors hold tokens.
  process.on('unhandledRejection', (error) => log.error({ error }, 'A promise failed unwatched'));
  function crash(error: unknown): never {
    log.fatal({ error }, 'Goldhall crashed');
    process.exit(1);
  }
  process.on('uncaughtException', crash);

  try {
    let bot: Bot | undefined;
    if (config.metricsPort !== undefined) {
      const port = await listen(
        createMonitor(() => bot),
        config.metricsHost,
        config.metricsPort,
        'METRICS_PORT or METRICS_HOST',
      );
      console.log(`Health and metrics: http://${showAddress(config.metricsHost, port)}/healthz and /metrics`);
    }
    bot = await Promise.race([stopped, launch(config, log, stopping.signal, lists, teardown)]);
    if (bot) {
      teardown.add(bot.stop, 10_000);
      const { watchUrl } = bot.hall;
      if (watchUrl && config.token) console.log(`/watch gives links that begin with ${watchUrl}`);
      const programPort = bot.hall.programPort?.address;
      if (programPort)
        console.log(
          `Programs join raids at ${showAddress(programPort.host, programPort.port)}, with /dungeon connect.`,
        );
      const failure = await Promise.race([stopped, bot.connection.lost]);
      if (failure) throw failure;
    }
  } catch (error) {
    await teardown.run();
    if (error instanceof PlainError) throw error;
    crash(error);
  }
  await teardown.run();
  process.exit(0);
}
