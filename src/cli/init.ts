// `goldhall init`: asks for the token, checks it with Discord, and saves it in `.env`.
import { text } from 'node:stream/consumers';
import { confirm, isCancel, password, updateSettings } from '@clack/prompts';
import type { APIApplication } from 'discord.js';
import { adoptProxySettings, type Config, parseConfig, readEnvFile } from '../config.ts';
import {
  ENDPOINT_WARNING,
  explainDiscordError,
  fetchApplication,
  installWarning,
  inviteLink,
  TOKEN_REJECTED,
} from '../discord/gateway/application.ts';
import { createRest } from '../discord/rest/pipeline.ts';
import { createClock } from '../runtime/clock.ts';
import { createLog } from '../runtime/log.ts';
import { PlainError } from '../runtime/plain-error.ts';
import { saveToken } from './env-file.ts';

export interface InitOptions {
  replace?: boolean;
}

const CTRL_D = '\x04';
const UNCHANGED = 'Nothing was changed.';
const WHERE = 'At https://discord.com/developers/applications, open your application, then Bot, and press Reset Token.';

async function mayReplace(): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new PlainError(
      `.env has a token already. ${UNCHANGED} To replace it, add --replace (with npm: npm run init -- --replace).`,
    );
  return (await confirm({ message: '.env has a token already. Replace it?', initialValue: false })) === true;
}

async function askForToken(): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  console.log(WHERE);
  const answer = await password({
    message: 'Paste the token, which will not be shown',
    // The question before is answered by one key, so the rest of a typed "yes" and its Enter arrive here.
    validate: (value) => (value?.includes('.') ? undefined : "That is not a bot's token. Paste it, or press Ctrl-C."),
    clearOnError: true,
  });
  if (isCancel(answer)) throw new PlainError(UNCHANGED);
  return answer ?? '';
}

async function check(config: Config, token: string): Promise<APIApplication> {
  try {
    return await fetchApplication(createRest(config.apiUrl, token, createClock({}, createLog('silent'))));
  } catch (error) {
    const { message } = explainDiscordError(error, config);
    const cause = message === TOKEN_REJECTED ? `Discord rejected that token. ${WHERE}` : message;
    throw new PlainError(`${cause} ${UNCHANGED}`);
  }
}

export async function init({ replace }: InitOptions): Promise<void> {
  const { DISCORD_TOKEN: savedToken, ...saved } = readEnvFile('.env');
  const { DISCORD_TOKEN: overriding, ...environment } = process.env;
  // Report a bad setting before the operator fetches and pastes a token.
  const config = parseConfig(environment, saved);
  adoptProxySettings(saved);
  // Without this, Ctrl-D leaves a prompt unanswered, and the process ends as if it had succeeded.
  updateSettings({ aliases: { [CTRL_D]: 'cancel' } });
  if (savedToken?.trim() && !replace && !(await mayReplace())) {
    console.log(`${UNCHANGED} \`goldhall doctor\` checks that token, and prints the invite link.`);
    return;
  }
  const { token } = parseConfig({ DISCORD_TOKEN: await askForToken() });
  if (!token) throw new PlainError(`No token was given. ${UNCHANGED}`);
  const application = await check(config, token);
  saveToken('.env', token);

  console.log(`Discord accepts the token, for the application ${JSON.stringify(application.name)}.`);
  console.log('It is saved in .env, which only its owner can read.');
  if (overriding?.trim()) console.log('DISCORD_TOKEN is also set in the environment, which wins over .env. Unset it.');
  if (application.interactions_endpoint_url) console.log(ENDPOINT_WARNING);
  const install = installWarning(application);
  if (install) console.log(install);
  console.log(`Start the bot, and invite it to a server: ${inviteLink(application.id)}`);
}
