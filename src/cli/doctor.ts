// `goldhall doctor`: checks the settings, database, backups, token and slash commands. It changes nothing and does not
// log in to the gateway, so it is safe beside a running bot.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import type { Command, GamesAndCommands } from '../commands/command.ts';
import { type Config, loadConfig } from '../config.ts';
import { backupFolder, goodDailies, isUnmarked, listCopies, refuseLostDatabase } from '../db/backup-folder.ts';
import { readingFile } from '../db/connection.ts';
import { ledgerPath, readLedger } from '../db/ledger.ts';
import { lockPathOf } from '../db/lock.ts';
import { readMeta } from '../db/meta.ts';
import { explainStorageError, inspectDatabase, realPathOf } from '../db/open.ts';
import {
  ENDPOINT_WARNING,
  explainDiscordError,
  fetchApplication,
  HOW_TO_ADD_SHARDS,
  installWarning,
  inviteLink,
  privacyPolicyUrlOf,
  userInstallLink,
} from '../discord/gateway/application.ts';
import { fetchGateway, loginDelayMs } from '../discord/gateway/logins.ts';
import {
  GUILD_ID_IGNORED,
  placeCommands,
  planClearing,
  planUpdate,
  type Registration,
  storedServers,
} from '../discord/gateway/registration.ts';
import { createRest } from '../discord/rest/pipeline.ts';
import { DAY_MS } from '../games/calendar.ts';
import type { Game } from '../games/game.ts';
import { lines } from '../games/words.ts';
import { type Clock, createClock } from '../runtime/clock.ts';
import { roughDuration } from '../runtime/dates.ts';
import { createLog } from '../runtime/log.ts';
import { messageOf } from '../runtime/plain-error.ts';
import { envMistakes, strayTokenHints } from './env-file.ts';

type Finding = [verdict: 'ok' | 'warn' | 'FAIL', text: string];

/** A day, plus an hour for making the backup. */
const OVERDUE_MS = DAY_MS + 3_600_000;
const NO_POLICY_WARNING =
  "The application names no privacy policy, which Discord's terms require and /privacy would link. Put its address on the developer portal's General Information page. docs/privacy.md has one to adopt.";

/** Throws unless this user can write in the folder, or can make it. */
function checkFolder(path: string): void {
  let folder = resolve(path);
  while (!existsSync(folder)) folder = dirname(folder);
  // The trailing dot fails where a file stands in the place of a folder.
  accessSync(`${folder}/.`, constants.W_OK);
}

/** Undefined for a database that is missing, older or damaged, which has been reported on already. */
function readStored<Value>(path: string, read: (db: Database) => Value): Value | undefined {
  try {
    return readingFile(path, read);
  } catch {
    return undefined;
  }
}

function checkDailies({ databasePath, backupDays }: Config, now: number): Finding {
  if (backupDays === 0) return ['warn', 'Daily backups are off, since BACKUP_DAYS is 0.'];
  const newest = goodDailies(databasePath, now).next().value;
  const ageMs = newest && Math.max(0, now - newest.modifiedAt);
  const last = newest
    ? `The last good backup is ${roughDuration(ageMs ?? 0)} old: ${newest.path}.`
    : 'There is no good daily backup yet.';
  const failedAt = readStored(databasePath, (db) => readMeta(db, 'backup_failed_at'));
  if (failedAt) {
    const ago = roughDuration(Math.max(0, now - failedAt));
    return ['FAIL', `The daily backup failed ${ago} ago, and the bot's log says why. ${last}`];
  }
  if (!newest && !existsSync(databasePath)) return ['ok', `Daily backups will go to ${backupFolder(databasePath)}.`];
  if ((ageMs ?? Infinity) <= OVERDUE_MS) return ['ok', last];
  return ['warn', `${last} The bot makes one each day that it runs, so if it is running, read its log.`];
}

function checkFolderAndLedger(databasePath: string): Finding[] {
  const folder = backupFolder(databasePath);
  try {
    checkFolder(folder);
  } catch (error) {
    const cure = "Make it a folder that the bot's user owns.";
    return [['FAIL', `Cannot write backups or the record of deletions to ${folder} (${messageOf(error)}). ${cure}`]];
  }
  try {
    readLedger(ledgerPath(databasePath));
    return [];
  } catch (error) {
    return [['FAIL', messageOf(error)]];
  }
}

function checkUnexpiringCopies({ databasePath, backupDays, isBackupDaysSet }: Config): Finding[] {
  const unexpiring = listCopies(databasePath).filter(
    (copy) => copy.kind !== 'manual' && (backupDays === 0 || (!isBackupDaysSet && isUnmarked(copy))),
  );
  if (unexpiring.length === 0) return [];
  const paths = unexpiring.map(({ path }) => path).join(', ');
  const cure = 'Delete them once you no longer need them, or set BACKUP_DAYS to a number of backups to keep.';
  return [
    ['warn', `These copies never expire, and hold people who may since have deleted their data: ${paths}. ${cure}`],
  ];
}

function checkBackups(config: Config, now: number): Finding[] {
  return [...checkFolderAndLedger(config.databasePath), checkDailies(config, now), ...checkUnexpiringCopies(config)];
}

function report(verdict: Finding[0], text: string): void {
  console.log(`${verdict.padEnd(4)}  ${text}`);
  if (verdict === 'FAIL') process.exitCode = 1;
}

function checkDatabase(path: string, games: readonly Game[]): void {
  checkFolder(dirname(realPathOf(path)));
  refuseLostDatabase(path);
  if (!existsSync(path)) {
    report('ok', `The database ${path} will be made at the first start.`);
    return;
  }
  for (const file of [path, lockPathOf(path)].filter(existsSync)) accessSync(file, constants.W_OK);
  const upgrade = inspectDatabase(path, games).isOlder ? ' It will be backed up and upgraded at the next start.' : '';
  report('ok', `The database ${path} is sound.${upgrade}`);
  const liveGames = 'SELECT DISTINCT game FROM sessions WHERE ended_at IS NULL';
  for (const gameId of readStored(path, (db) => db.prepare<[], string>(liveGames).pluck().all()) ?? []) {
    if (games.some(({ id }) => id === gameId)) continue;
    const cure = 'If a script adds that game, use it for `doctor` and `start`.';
    report('warn', `Someone is playing "${gameId}", which this command does not have and its start would end. ${cure}`);
  }
}

async function checkCommands(registration: Registration): Promise<void> {
  const { wanted, former, isSettingIgnored } = await placeCommands(registration);
  if (isSettingIgnored) report('warn', GUILD_ID_IGNORED);
  const updates = await Promise.all(wanted.map((listId) => planUpdate(registration, listId)));
  if (updates.some(Boolean)) {
    report('warn', 'The slash commands are missing or out of date. The next start registers them.');
  } else {
    report('ok', 'The slash commands are registered and up to date.');
  }
  for (const listId of former) {
    if (!(await planClearing(registration, listId))) continue;
    const where = listId ? `in the server ${listId}` : 'for every server';
    report(
      'warn',
      `Another setting of DISCORD_GUILD_ID left the commands registered ${where}. The next start clears them.`,
    );
  }
}

async function checkDiscord(
  config: Config,
  token: string,
  commands: readonly Command[],
  clock: Clock,
): Promise<string> {
  const rest = createRest(config.apiUrl, token, clock);
  const application = await fetchApplication(rest);
  report('ok', `Discord accepts the token, for the application ${JSON.stringify(application.name)}.`);
  if (application.interactions_endpoint_url) report('warn', ENDPOINT_WARNING);
  if (!privacyPolicyUrlOf(application)) report('warn', NO_POLICY_WARNING);
  const aheadMs = clock.hostErrorMs();
  if (aheadMs !== 0) {
    const error = `${roughDuration(Math.abs(aheadMs))} ${aheadMs > 0 ? 'ahead of' : 'behind'}`;
    report('warn', `This host's clock is ${error} Discord's, which the bot goes by. Switch on time synchronisation.`);
  }
  const ofInstalling = installWarning(application);
  if (ofInstalling) report('warn', ofInstalling);

  const { session_start_limit: logins, shards } = await fetchGateway(rest);
  if (config.shards && config.shards.count < shards)
    report('warn', `Discord recommends ${shards} shards, and may refuse fewer. ${HOW_TO_ADD_SHARDS}`);
  const isThrottled = loginDelayMs(logins, config.shards?.ids.length ?? shards) > 0;
  const throttling = isThrottled ? ', so starts are being spaced out. Look for a crash loop' : '';
  report(isThrottled ? 'warn' : 'ok', `${logins.remaining} of today's ${logins.total} logins are left${throttling}.`);

  // Each query stands alone, since a database of an older format has only one of the tables.
  const ids = (sql: string): string[] =>
    readStored(config.databasePath, (db) => db.prepare<[], string>(sql).pluck().all()) ?? [];
  const stored = storedServers({
    withCommandList: () => ids('SELECT guild_id FROM command_lists'),
    scopes: () => ids('SELECT scope FROM servers'),
  });
  const ownLink = userInstallLink(application);
  const allowsUserInstall = ownLink !== undefined;
  await checkCommands({
    rest,
    applicationId: application.id,
    commands,
    guildId: config.guildId,
    allowsUserInstall,
    ...stored,
  });
  return lines(
    ownLink && !config.guildId && `To add it to one's own account: ${ownLink}`,
    `Invite link: ${inviteLink(application.id)}`,
  );
}

export async function doctor({ games, commands }: GamesAndCommands): Promise<void> {
  let config: Config;
  try {
    config = loadConfig();
  } catch (error) {
    report('FAIL', messageOf(error));
    return;
  }
  const mistakes = envMistakes();
  for (const mistake of mistakes) report('warn', mistake);
  report('ok', mistakes.length > 0 ? 'The other settings are valid.' : 'The settings are valid.');
  try {
    checkDatabase(config.databasePath, games);
  } catch (error) {
    report('FAIL', explainStorageError(config.databasePath, error).message);
  }
  if (!config.token) {
    for (const hint of strayTokenHints()) report('warn', hint);
    report('warn', 'No DISCORD_TOKEN is set, so `goldhall start` runs the playground.');
  }
  const clock = createClock({}, createLog('silent'));
  const links =
    config.token &&
    (await checkDiscord(config, config.token, commands, clock).catch((error) =>
      report('FAIL', explainDiscordError(error, config).message),
    ));
  for (const finding of checkBackups(config, clock.now())) report(...finding);
  if (links) console.log(`\n${links}`);
}
