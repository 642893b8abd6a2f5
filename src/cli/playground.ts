// The playground's part of `goldhall start`. It is a separate module, so that a bot with a token never loads it.
import { join, parse } from 'node:path';
import getPort from 'get-port';
import type { Config } from '../config.ts';
import { lockDatabase } from '../db/lock.ts';
import { type Playground, startPlayground } from '../playground/playground.ts';
import { explainListenError } from '../runtime/listen.ts';
import type { Teardown } from '../runtime/teardown.ts';

const DEFAULT_PORT = 4321;
const HIGHEST_PORT = 65_535;

/** Or else any port that is. */
function portIfFree(port: number, config: Config): Promise<number> {
  // A setting of 0 names no port, and excluding it would stop the library from falling back to any free one.
  const exclude = [config.watch.port || [], config.dungeon.port || []].flat();
  return getPort({ port: Math.min(port, HIGHEST_PORT), host: '127.0.0.1', exclude });
}

/** Starts the stand-in and its page, and gives the settings with which the bot logs in to it. */
export async function openPlayground(
  config: Config,
  teardown: Teardown,
): Promise<Pick<Playground, 'pageUrl' | 'clock' | 'listenTo'> & { config: Config & { token: string } }> {
  const { dir, name } = parse(config.databasePath);
  const databasePath = join(dir, `${name}.playground.sqlite`);
  const files = { stateFile: join(dir, `${name}.playground.json`), clockFile: join(dir, `${name}.playground.days`) };
  // Test the lock first, so that a second playground stops before it can overwrite the first one's messages.
  lockDatabase(databasePath)();

  const port = config.playgroundPort ?? (await portIfFree(DEFAULT_PORT, config));
  const playground = await startPlayground({ port, ...files }).catch((error: unknown) => {
    throw explainListenError(error, port, 'PLAYGROUND_PORT');
  });
  teardown.add(() => playground.close());
  const { pageUrl, apiUrl, token, clock, listenTo } = playground;
  // The ports beside the page's, so that watch links and programs still work after a restart.
  const watch = { ...config.watch, port: config.watch.port ?? (port && (await portIfFree(port + 1, config))) };
  const dungeon = { ...config.dungeon, port: config.dungeon.port ?? (port && (await portIfFree(port + 2, config))) };
  return {
    pageUrl,
    clock,
    listenTo,
    config: {
      ...config,
      token,
      apiUrl,
      databasePath,
      dungeon,
      watch,
      backupDays: 0,
      guildId: undefined,
      shards: undefined,
    },
  };
}
