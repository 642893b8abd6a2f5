// The real bot, on the real discord.js client and a real SQLite file, logged in to the stand-in. Only the clock and
// the dice are the test's. A test fails if the bot broke a rule of Discord's or logged an error.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { parseConfig } from '../../src/config.ts';
import { IN_MEMORY, openDatabase } from '../../src/db/open.ts';
import { games as allGames } from '../../src/games/list.ts';
import { seededRandom } from '../../src/games/random.ts';
import { startStandIn } from '../../src/playground/stand-in.ts';
import { createLog } from '../../src/runtime/log.ts';
import { scratchFolder } from './folders.ts';
import { goldhall } from './process.ts';

/** A Wednesday noon, so that no test crosses midnight by accident. */
const USUAL_TIME = '2030-01-09T12:00:00Z';

/** Running every migration takes longer than most tests do, so a hall starts from a copy of their result. */
const EMPTY_DATABASE = openDatabase(IN_MEMORY, allGames).serialize();

/**
 * The clock stands still until `pass` moves it. With `realTime` it is the machine's, and the bot starts as a process
 * of its own, which `kill()` ends with SIGKILL; after that, `start()` brings another and `takeOver()` one in this
 * process, for which `pass` works again.
 */
export async function openHall(options = {}) {
  const { at = USUAL_TIME, realTime = false, seed = 1, env = {}, games, standIn, copyOf } = options;
  const { build = { startBot, parseConfig, createLog } } = options;
  let stillAt = realTime ? undefined : Date.parse(at);
  const now = () => stillAt ?? Date.now();
  const folder = scratchFolder();
  const discord = await startStandIn({ now, ...standIn });
  const guild = discord.addGuild({ locale: options.locale, ...options.guild });
  const databasePath = join(folder, 'goldhall.sqlite');
  const settings = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_PATH: databasePath,
    // Each backup is a process. A test of the default passes an empty value.
    BACKUP_DAYS: '0',
    ...env,
  };
  // A process of its own, other games, another build or another path each need the bot to create its database.
  const needsOwnDatabase = realTime || games || options.build || env.DATABASE_PATH;
  if (copyOf) copyFileSync(copyOf, databasePath);
  else if (!needsOwnDatabase) writeFileSync(databasePath, EMPTY_DATABASE, { mode: 0o600 });
  const logs = [];
  const log = build.createLog('debug', discord.token, { write: (line) => logs.push(JSON.parse(line)) });
  let nextSeed = seed;
  const channel = discord.addChannel(guild);
  const settled =
    (action) =>
    async (...args) => {
      const outcome = await action(...args);
      await hall.bot?.settle();
      return outcome;
    };

  // A new connection parses the whole schema, so one is kept while the bot runs in this process. It is closed before
  // the bot's own, because SQLite folds its log into the file only when the last connection closes.
  let reader;
  let isStopping = false;
  function closeReader() {
    reader?.close();
    reader = undefined;
  }

  const hall = {
    discord,
    guild,
    channel,
    ann: discord.addMember(guild, { name: 'Ann' }),
    bob: discord.addMember(guild, { name: 'Bob' }),
    cat: discord.addMember(guild, { name: 'Cat' }),
    mod: discord.addMember(guild, { name: 'Mod', moderator: true }),
    now,
    folder,
    databasePath,
    settings,
    logs,
    bot: undefined,
    process: undefined,

    /** These four wait until the bot has done all that follows. Use `discord`'s own to race or to hold requests. */
    run: settled((user, name, values, where = channel, switches) => discord.run(user, where, name, values, switches)),
    press: settled(discord.press),
    select: settled(discord.select),
    submit: settled(discord.submit),

    /** Moves the clock on, in one jump unless a step is given, and lets the bot do what falls due. */
    async pass(ms, stepMs = ms) {
      for (let left = ms; left > 0; left -= stepMs) {
        await hall.bot?.settle();
        stillAt += Math.min(stepMs, left);
      }
      await hall.bot?.settle();
    },

    /** The newest public message with controls. */
    board: (where = channel) => discord.messages(where).findLast((message) => message.components.length > 0),

    rows(sql, ...values) {
      reader ??= new Sqlite(databasePath, { readonly: true });
      try {
        return reader.prepare(sql).all(...values);
      } finally {
        if (!hall.bot || isStopping) closeReader();
      }
    },

    /** The saved state of a game's newest session. */
    state: (gameId) =>
      JSON.parse(hall.rows('SELECT state FROM sessions WHERE game = ? ORDER BY id DESC', gameId)[0].state),

    /** Takes the errors logged so far, for a test that expects some. */
    takeErrors: () => logs.splice(0).filter(({ level }) => level === 'error'),

    async start() {
      if (stillAt === undefined) {
        hall.process = goldhall(['start'], { env: settings, cwd: folder });
        await hall.process.printed(/Goldhall is ready/);
      } else {
        const newRandom = () => seededRandom(nextSeed++);
        hall.bot = await build.startBot({
          config: build.parseConfig(settings),
          log,
          now,
          newRandom,
          games,
          commands: options.commands,
        });
      }
    },

    async takeOver() {
      stillAt = Date.now();
      await hall.start();
    },

    async stop() {
      closeReader();
      isStopping = true;
      await hall.bot?.stop();
      isStopping = false;
      hall.bot = undefined;
    },

    kill: () => hall.process.kill(),
  };

  onTestFinished(async () => {
    discord.clearFaults();
    await hall.stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
    expect(hall.takeErrors()).toEqual([]);
    expect(hall.process?.output() ?? '').not.toMatch(/"level":"(error|fatal)"/);
  });
  await hall.start();
  return hall;
}
