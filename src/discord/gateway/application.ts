// The bot's standing with Discord: who it is, how it is installed, and what to tell the operator when it cannot start.
import { setTimeout as sleep } from 'node:timers/promises';
import { type APIApplication, ApplicationIntegrationType, OAuth2Scopes, PermissionFlagsBits, Routes } from 'discord.js';
import type { Config } from '../../config.ts';
import type { Logger } from '../../runtime/log.ts';
import { messageOf, PlainError } from '../../runtime/plain-error.ts';
import { RequestError } from '../rest/errors.ts';
import { WANTED_PERMISSIONS } from '../rest/permissions.ts';
import type { RequestOptions, Rest } from '../rest/pipeline.ts';

const PERMISSIONS = WANTED_PERMISSIONS.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);

export const TOKEN_REJECTED =
  "Discord rejected DISCORD_TOKEN. In the developer portal, open your application's Bot page, press Reset Token, and put the new one in .env. If the environment sets DISCORD_TOKEN too, that one is used, so change it there.";

export const ENDPOINT_WARNING =
  "This application has an Interactions Endpoint URL, so Discord sends no commands or presses to the bot. Clear it on the developer portal's General Information page.";

export const HOW_TO_ADD_SHARDS =
  'On one host, unset SHARD_COUNT and SHARD_IDS, and restart. On several, multiply it and copy the databases as docs/hosting.md says, or servers lose their scores.';

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** Undefined unless the application lets people add it to their own accounts. */
export function userInstallLink({ id, integration_types_config: config }: APIApplication): string | undefined {
  const type = ApplicationIntegrationType.UserInstall;
  const link = `https://discord.com/oauth2/authorize?client_id=${id}&integration_type=${type}&scope=applications.commands`;
  return config?.[type] && link;
}

/** Undefined unless the Add App button on the bot's profile would install the commands without the bot. */
export function installWarning(application: APIApplication): string | undefined {
  const params = application.integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params;
  const scopes = (params ?? application.install_params)?.scopes;
  if (application.custom_install_url || !scopes || scopes.includes(OAuth2Scopes.Bot)) return undefined;
  return "The Add App link installs the commands without the bot. Games work there, but pause 15 minutes after the last press, with no announcements, pings or champion's role. On the developer portal's Installation page, under Guild Install, add the scope `bot` with View Channels, Send Messages, Send Messages in Threads, Embed Links, Attach Files and Create Events. Servers that have the app already need the invite link.";
}

/** Encoded, so that it cannot end a markdown link early. Undefined unless the portal has a web address. */
export function privacyPolicyUrlOf({ privacy_policy_url: url }: APIApplication): string | undefined {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href.replaceAll(')', '%29') : undefined;
}

const RATE_LIMIT_CURE = 'On a shared host a neighbour can cause that: wait, or move to another address.';
const UNSTATED_WAIT_MS = 60_000;

/** For the requests of a start and of `doctor`. A longer rate limit is reported, where waiting would look like a hang. */
export const SETUP: RequestOptions = { longestWaitMs: 5000 };

export function explainDiscordError(error: unknown, config: Config): PlainError {
  if (error instanceof PlainError) return error;
  const status = error instanceof RequestError ? error.status : undefined;
  if (status === 401) return new PlainError(TOKEN_REJECTED);
  if (status === 429) return new PlainError(`${messageOf(error)}. ${RATE_LIMIT_CURE}`);
  const cause = error instanceof RequestError ? error.message : `Cannot reach Discord (${messageOf(error)})`;
  const check = config.apiUrl ? 'Check DISCORD_API_URL and the network' : 'Check the network and discordstatus.com';
  const via = process.env.https_proxy || process.env.all_proxy ? ' A proxy is set, so check the proxy too.' : '';
  return new PlainError(`${cause}. ${check}, then try again.${via}`);
}

/** Says why it waits, then tries again. Exiting would have a service manager ask again every few seconds. */
export async function waitOutRateLimits<Result>(
  work: () => Promise<Result>,
  log: Logger,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof RequestError) || error.status !== 429) throw error;
      const waitMs = error.retryAfterMs || UNSTATED_WAIT_MS;
      log.warn({ waitMs }, `${error.message}. ${RATE_LIMIT_CURE} Goldhall will then start by itself.`);
      await sleep(waitMs, undefined, { signal });
    }
  }
}

export async function fetchApplication(rest: Rest): Promise<APIApplication> {
  const application = await rest.request<APIApplication | undefined>('GET', Routes.currentApplication(), SETUP);
  if (typeof application?.id !== 'string') throw new Error("the answer is not Discord's");
  return application;
}
