// Checks a set-up without changing it or logging in to the gateway, so it is safe beside a running bot.
import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type APIGatewayBotInfo, Routes } from 'discord.js';
import { commands } from '../commands/list.ts';
import { type Config, loadConfig } from '../config.ts';
import { explainStorageError, inspectDatabase } from '../db/open.ts';
import { createRest } from '../discord/connection/api.ts';
import {
  areCommandsCurrent,
  ENDPOINT_WARNING,
  explainDiscordError,
  fetchApplication,
  inviteLink,
  loginDelayMs,
} from '../discord/connection/application.ts';
import { games } from '../games/list.ts';
import { messageOf } from '../runtime/plain-error.ts';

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

async function checkDiscord(config: Config, token: string): Promise<void> {
  const rest = createRest(config.apiUrl, token);
  const application = await fetchApplication(rest);
  report('ok', `Discord accepts the token, for the application ${JSON.stringify(application.name)}.`);
  if (application.interactions_endpoint_url) report('warn', ENDPOINT_WARNING);

  const { session_start_limit: logins, shards } = (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const isRationed = loginDelayMs(logins, config.shards?.ids.length ?? shards) > 0;
  const rationing = isRationed ? ', so starts are being spaced out. Look for a crash loop' : '';
  report(isRationed ? 'warn' : 'ok', `${logins.remaining} of today's ${logins.total} logins are left${rationing}.`);

  if (await areCommandsCurrent(rest, application.id, commands, config.guildId)) {
    report('ok', 'The slash commands are registered and up to date.');
  } else {
    report('warn', 'The slash commands are missing or out of date. The next start registers them.');
  }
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
    report('warn', 'No DISCORD_TOKEN is set, so `goldhall start` runs the playground.');
    return;
  }
  await checkDiscord(config, config.token).catch((error) => report('FAIL', explainDiscordError(error, config).message));
}
