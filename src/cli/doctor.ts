// Checks a set-up without changing it or logging in to the gateway, so it is safe beside a running bot.

import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { commands } from '../commands/list.ts';
import { type Config, loadConfig } from '../config.ts';
import { commandListTable } from '../db/command-lists.ts';
import { connect } from '../db/connection.ts';
import { explainStorageError, inspectDatabase } from '../db/open.ts';
import {
  ENDPOINT_WARNING,
  explainDiscordError,
  fetchApplication,
  installWarning,
  inviteLink,
  loginDelayMs,
} from '../discord/connection/application.ts';
import { fetchGateway } from '../discord/connection/logins.ts';
import { createSetupRest } from '../discord/connection/long-waits.ts';
import { formerLists, planClearing, planUpdate, type Registration } from '../discord/connection/registration.ts';
import { games } from '../games/list.ts';
import { messageOf } from '../runtime/plain-error.ts';
import { strayTokenHints } from './stray-token.ts';

function report(verdict: 'ok' | 'warn' | 'FAIL', text: string): void {
  console.log(`${verdict.padEnd(4)}  ${text}`);
  if (verdict === 'FAIL') process.exitCode = 1;
}

function checkDatabase(path: string): void {
  let folder = dirname(resolve(path));
  while (!existsSync(folder)) folder = dirname(folder);
  // The trailing dot fails where a file stands in the place of a folder.
  accessSync(`${folder}/.`, constants.W_OK);
  if (!existsSync(path)) {
    report('ok', `The database ${path} will be made at the first start.`);
    return;
  }
  accessSync(path, constants.W_OK);
  const upgrade = inspectDatabase(path, games).isOlder ? ' It will be backed up and upgraded at the next start.' : '';
  report('ok', `The database ${path} is sound.${upgrade}`);
}

/** A database that is missing, older or damaged has no record, and has been reported on already. */
function recordedLists(path: string): string[] {
  let db: Database | undefined;
  try {
    db = connect(path, { readonly: true, fileMustExist: true });
    return commandListTable(db).guildIds();
  } catch {
    return [];
  } finally {
    db?.close();
  }
}

async function checkCommands(registration: Registration, databasePath: string): Promise<void> {
  if (await planUpdate(registration)) {
    report('warn', 'The slash commands are missing or out of date. The next start registers them.');
  } else {
    report('ok', 'The slash commands are registered and up to date.');
  }
  for (const listId of formerLists(registration, recordedLists(databasePath))) {
    if (!(await planClearing(registration, listId))) continue;
    const where = listId ? `in the server ${listId}` : 'for every server';
    report(
      'warn',
      `Another setting of DISCORD_GUILD_ID left the commands registered ${where}. The next start clears them.`,
    );
  }
}

async function checkDiscord(config: Config, token: string): Promise<void> {
  const rest = createSetupRest(config.apiUrl, token);
  const application = await fetchApplication(rest);
  report('ok', `Discord accepts the token, for the application ${JSON.stringify(application.name)}.`);
  if (application.interactions_endpoint_url) report('warn', ENDPOINT_WARNING);
  const ofInstalling = installWarning(application);
  if (ofInstalling) report('warn', ofInstalling);

  const { session_start_limit: logins, shards } = await fetchGateway(rest);
  const isRationed = loginDelayMs(logins, config.shards?.ids.length ?? shards) > 0;
  const rationing = isRationed ? ', so starts are being spaced out. Look for a crash loop' : '';
  report(isRationed ? 'warn' : 'ok', `${logins.remaining} of today's ${logins.total} logins are left${rationing}.`);

  await checkCommands({ rest, applicationId: application.id, commands, guildId: config.guildId }, config.databasePath);
  console.log(`\nInvite link: ${inviteLink(application.id)}`);
}

export async function doctor(): Promise<void> {
  let config: Config;
  try {
    config = loadConfig();
  } catch (error) {
    report('FAIL', messageOf(error));
    return;
  }
  report('ok', 'The settings are valid.');
  try {
    checkDatabase(config.databasePath);
  } catch (error) {
    report('FAIL', explainStorageError(config.databasePath, error).message);
  }
  if (!config.token) {
    for (const hint of strayTokenHints()) report('warn', hint);
    report('warn', 'No DISCORD_TOKEN is set, so `goldhall start` runs the playground.');
    return;
  }
  await checkDiscord(config, config.token).catch((error) => report('FAIL', explainDiscordError(error, config).message));
}
