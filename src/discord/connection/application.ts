// The bot's standing with Discord: who it is, how it is installed, and how often it may still log in.
import { DiscordAPIError, type REST } from '@discordjs/rest';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  OAuth2Scopes,
  PermissionFlagsBits,
  Routes,
} from 'discord.js';
import type { Config } from '../../config.ts';
import { codeOf, messageOf, PlainError } from '../../runtime/plain-error.ts';
import { retryAfterMs } from './failures.ts';
import { explainWait } from './long-waits.ts';

const PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.SendMessagesInThreads |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles;

export const TOKEN_REJECTED =
  "Discord rejected DISCORD_TOKEN. In the developer portal, open your application's Bot page, press Reset Token, and put the new one in .env.";

export const ENDPOINT_WARNING =
  "This application has an Interactions Endpoint URL, so Discord sends no commands or presses to the bot. Clear it on the developer portal's General Information page.";

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** Undefined unless the Add App button on the bot's profile would install the commands without the bot. */
export function installWarning(application: APIApplication): string | undefined {
  const params = application.integration_types_config?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params;
  const scopes = (params ?? application.install_params)?.scopes;
  if (application.custom_install_url || !scopes || scopes.includes(OAuth2Scopes.Bot)) return undefined;
  return "The Add App link installs the commands without the bot. Games work there, but pause 15 minutes after the last press, with no announcements, pings or champion's role. On the developer portal's Installation page, under Guild Install, add the scope `bot` with View Channels, Send Messages, Send Messages in Threads, Embed Links and Attach Files. Servers that have the app already need the invite link.";
}

/** Encoded, so that it cannot end a markdown link early. Undefined unless the portal has a web address. */
export function privacyPolicyUrlOf({ privacy_policy_url: url }: APIApplication): string | undefined {
  return url && /^https?:\/\//i.test(url) && URL.canParse(url) ? new URL(url).href.replaceAll(')', '%29') : undefined;
}

export function explainDiscordError(error: unknown, config: Config): PlainError {
  if (error instanceof PlainError) return error;
  if (error instanceof DiscordAPIError && error.status === 401) return new PlainError(TOKEN_REJECTED);
  if (retryAfterMs(error) > 0) return new PlainError(explainWait(retryAfterMs(error)));
  const where = config.apiUrl ? `Discord at ${new URL(config.apiUrl).host}` : 'Discord';
  const check = config.apiUrl ? 'Check DISCORD_API_URL and the network' : 'Check the network and discordstatus.com';
  const via = process.env.HTTPS_PROXY || process.env.https_proxy ? ' HTTPS_PROXY is set, so check the proxy too.' : '';
  const detail = messageOf(error) || String(codeOf(error));
  const cause = error instanceof DiscordAPIError ? `${where} refused a request` : `Cannot reach ${where}`;
  return new PlainError(`${cause} (${detail}). ${check}, then try again.${via}`);
}

export async function fetchApplication(rest: REST): Promise<APIApplication> {
  const application = (await rest.get(Routes.currentApplication())) as APIApplication | undefined;
  if (typeof application?.id !== 'string') throw new Error("the answer is not Discord's");
  return application;
}

/**
 * How long to wait before logging in. Discord resets the token of a bot that uses up its daily logins, as a crash loop
 * would. Once half are gone the rest are spread over the time until they renew, and a few are never used.
 */
export function loginDelayMs(limit: APIGatewayBotInfo['session_start_limit'], shardCount: number): number {
  if (limit.remaining - shardCount >= limit.total / 2) return 0;
  const startsLeft = Math.floor((limit.remaining - limit.total / 50) / shardCount);
  return Math.ceil(limit.reset_after / Math.max(1, startsLeft));
}
