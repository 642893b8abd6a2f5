// Which request goes where, and what it is charged to.
import { getApplication, getCommands, putCommands } from './application-routes.ts';
import {
  deleteInChannel,
  editInChannel,
  getChannel,
  getHistory,
  getInChannel,
  openDm,
  sendToChannel,
} from './channel-routes.ts';
import { ApiError } from './errors.ts';
import { createEvent, deleteEvent, listEvents } from './event-routes.ts';
import { gatewayInfo } from './gateway.ts';
import { createRole, getGuild, getGuildChannels, getMember, giveRole, listGuilds, takeRole } from './guild-routes.ts';
import { botPayload } from './payloads.ts';
import { type Charge, limits } from './rate-limits.ts';
import type { Call } from './request.ts';
import type { State } from './state.ts';
import { answerCallback, deleteByToken, editByToken, followUp, getByToken } from './token-routes.ts';
import type { Reply, RouteName } from './traffic.ts';

type Handler = (state: State, call: Call) => Reply;

export interface Route {
  readonly name: RouteName;
  readonly params: readonly string[];
  readonly handle: Handler;
}

function download(state: State, { params: [id = ''] }: Call): Reply {
  const file = state.files.get(id);
  return file ? { status: 200, body: file.bytes, headers: { 'Content-Type': file.contentType } } : { status: 404 };
}

function notFound(): Reply {
  throw new ApiError('notFound');
}

const tokenMessage = /^\/api\/v10\/webhooks\/(\d+)\/([^/]+)\/messages\/(@original|\d+)$/;
const channelMessage = /^\/api\/v10\/channels\/(\d+)\/messages\/(\d+)$/;
const memberRole = /^\/api\/v10\/guilds\/(\d+)\/members\/(\d+)\/roles\/(\d+)$/;
const events = /^\/api\/v10\/guilds\/(\d+)\/scheduled-events$/;
const commands = /^\/api\/v10\/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/;

const table: readonly [RouteName, string, RegExp, Handler][] = [
  ['callback', 'POST', /^\/api\/v10\/interactions\/(\d+)\/([^/]+)\/callback$/, answerCallback],
  ['followUp', 'POST', /^\/api\/v10\/webhooks\/(\d+)\/([^/]+)$/, followUp],
  ['tokenEdit', 'PATCH', tokenMessage, editByToken],
  ['tokenGet', 'GET', tokenMessage, getByToken],
  ['tokenDelete', 'DELETE', tokenMessage, deleteByToken],
  ['channelSend', 'POST', /^\/api\/v10\/channels\/(\d+)\/messages$/, sendToChannel],
  ['channelEdit', 'PATCH', channelMessage, editInChannel],
  ['channelGet', 'GET', channelMessage, getInChannel],
  ['channelDelete', 'DELETE', channelMessage, deleteInChannel],
  ['getChannel', 'GET', /^\/api\/v10\/channels\/(\d+)$/, getChannel],
  ['channelHistory', 'GET', /^\/api\/v10\/channels\/(\d+)\/messages$/, getHistory],
  ['getGuild', 'GET', /^\/api\/v10\/guilds\/(\d+)$/, getGuild],
  ['getGuildChannels', 'GET', /^\/api\/v10\/guilds\/(\d+)\/channels$/, getGuildChannels],
  ['getMember', 'GET', /^\/api\/v10\/guilds\/(\d+)\/members\/(\d+)$/, getMember],
  ['listGuilds', 'GET', /^\/api\/v10\/users\/@me\/guilds$/, listGuilds],
  ['openDm', 'POST', /^\/api\/v10\/users\/@me\/channels$/, openDm],
  ['createRole', 'POST', /^\/api\/v10\/guilds\/(\d+)\/roles$/, createRole],
  ['giveRole', 'PUT', memberRole, giveRole],
  ['takeRole', 'DELETE', memberRole, takeRole],
  ['listEvents', 'GET', events, listEvents],
  ['createEvent', 'POST', events, createEvent],
  ['deleteEvent', 'DELETE', /^\/api\/v10\/guilds\/(\d+)\/scheduled-events\/(\d+)$/, deleteEvent],
  ['getCommands', 'GET', commands, getCommands],
  ['putCommands', 'PUT', commands, putCommands],
  ['application', 'GET', /^\/api\/v10\/(?:oauth2\/)?applications\/@me$/, getApplication],
  ['user', 'GET', /^\/api\/v10\/users\/@me$/, (state) => ({ status: 200, body: botPayload(state) })],
  ['gateway', 'GET', /^\/api\/v10\/gateway\/bot$/, (state) => ({ status: 200, body: gatewayInfo(state) })],
  ['cdn', 'GET', /^\/attachments\/\d+\/(\d+)\/[^/]+$/, download],
];

export function findRoute(method: string, path: string): Route {
  for (const [name, routeMethod, pattern, handle] of table) {
    const match = routeMethod === method && pattern.exec(path);
    if (match) return { name, params: match.slice(1), handle };
  }
  return { name: 'unknown', params: [], handle: notFound };
}

export function interactionTokenOf({ name, params }: Route): string | undefined {
  return name === 'callback' || name === 'followUp' || name.startsWith('token') ? params[1] : undefined;
}

export function needsBotToken(route: Route): boolean {
  return route.name !== 'cdn' && route.name !== 'unknown' && !interactionTokenOf(route);
}

const everything: Charge = [limits.global, ''];
const oldMessageMs = 3_600_000;

export function chargesOf(state: State, { name, params: [first = '', second = ''] }: Route): Charge[] {
  switch (name) {
    case 'callback':
    case 'cdn':
      return [];
    case 'followUp':
      return [
        [limits.token, second],
        [limits.followUp, state.interactions.get(second)?.channelId ?? second],
      ];
    case 'tokenGet':
    case 'tokenEdit':
    case 'tokenDelete':
      return [[limits.token, second]];
    case 'channelSend':
      return [everything, [limits.send, first]];
    case 'channelDelete':
      return [everything, [limits.delete, first]];
    case 'channelEdit': {
      const ageMs = state.settings.now() - (state.messages.get(second)?.createdAt ?? Infinity);
      const forOld: Charge[] = ageMs > oldMessageMs ? [[limits.oldEdit, first]] : [];
      return [everything, [limits.edit, first], ...forOld];
    }
    default:
      return [everything];
  }
}
