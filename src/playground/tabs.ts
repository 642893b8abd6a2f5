// The server's side of each open tab: sends it what its member may see, and carries out its actions, both on Discord's
// stand-in and on the playground's own controls.
import type { WebSocket } from 'ws';
import { LANGUAGES, wordsFor } from '../language/catalogues.ts';
import { messageOf } from '../runtime/plain-error.ts';
import type { Sounds } from '../watch/wire.ts';
import type { Crowd } from './crowd/crowd.ts';
import { roleIdsByMember } from './demo-server.ts';
import { looseFiles } from './stand-in/payloads.ts';
import {
  type Locale,
  type Message,
  type MessageChange,
  type Modal,
  NotPossible,
  type Outcome,
  type StandIn,
} from './stand-in.ts';
import {
  type Action,
  CROWD_SIZES,
  type DemoServer,
  type PageFile,
  type PageMessage,
  pageRequest,
  type Result,
  type ServerEvent,
  type SharedState,
} from './wire.ts';

const maxUnsentBytes = 8 * 1024 * 1024;
export const discordsLag = { minMs: 300, maxMs: 600 };

/** Optional features. The page hides the control of any that is missing. */
export interface Extras {
  readonly crowd?: Crowd;
  skipDay?(): Promise<void>;
  onSounds?(listener: (sounds: Sounds) => void): void;
}

interface PageBackend extends Extras {
  readonly discord: StandIn;
  readonly demo: DemoServer;
}

interface Tab {
  readonly socket: WebSocket;
  userId: string;
  channelId: string;
  modal: Modal | undefined;
}

interface TabServer extends PageBackend {
  readonly tabs: Set<Tab>;
}

type ControlAction = Extract<Action, { kind: 'lag' | 'crowd' | 'crowdSize' | 'chat' | 'skipDay' | 'language' }>;

function sharedStateOf({ discord, demo, crowd, skipDay }: PageBackend): SharedState {
  const speakers = [demo.guild, ...demo.members];
  return {
    lag: discord.settings.lag !== null,
    crowdIn: crowd?.channelIds() ?? null,
    crowdSize: crowd?.size ?? 0,
    crowdSizes: CROWD_SIZES,
    chatIn: crowd?.chatChannelIds() ?? [],
    canSkip: skipDay !== undefined,
    languages: [...LANGUAGES],
    languageOf: Object.fromEntries(
      speakers.map(({ id }) => [id, wordsFor({ language: discord.localeOf(id) }).language]),
    ),
    roles: discord.roles(demo.guild).filter(({ id }) => id !== demo.guild.id),
    rolesOf: roleIdsByMember(discord, demo),
  };
}

/** Changes the lag, the crowd, its chat, the date or a language. `channelId` is the channel that the asking tab shows. */
async function applyControl(
  { discord, demo, crowd, skipDay }: PageBackend,
  channelId: string,
  action: ControlAction,
): Promise<void> {
  switch (action.kind) {
    case 'lag':
      discord.settings.lag = action.on ? discordsLag : null;
      return;
    case 'crowdSize':
      return crowd?.resize(action.size);
    case 'chat':
    case 'crowd':
      if (!crowd || !demo.channels.some(({ id, guildId }) => id === channelId && guildId === demo.guild.id)) {
        throw new NotPossible("The crowd comes only to the server's channels.");
      }
      if (action.kind === 'chat') return crowd.setChat(channelId, action.on);
      return action.on ? crowd.callTo(channelId) : crowd.sendHome(channelId);
    case 'language': {
      const isSpeaker = [demo.guild, ...demo.members].some(({ id }) => id === action.ofId);
      if (!isSpeaker) throw new NotPossible('Only the server and those you can play as have a language to set.');
      if (!LANGUAGES.includes(action.language)) {
        throw new NotPossible('That language has no catalogue.');
      }
      return discord.setLocale(action.ofId, action.language as Locale);
    }
    case 'skipDay':
      if (!skipDay) throw new NotPossible('This clock cannot be moved from the page.');
      return skipDay().catch((error: unknown) => {
        throw new NotPossible(`The day was not skipped, as the date could not be saved: ${messageOf(error)}`);
      });
  }
}

function sendEvent({ discord }: TabServer, { socket }: Tab, event: ServerEvent): void {
  // A tab that has stopped reading catches up when it reconnects.
  if (socket.bufferedAmount > maxUnsentBytes) socket.terminate();
  else socket.send(JSON.stringify({ ...event, now: discord.settings.now() }));
}

function pngSize(bytes: Uint8Array): PageFile['size'] {
  const head = Buffer.from(bytes.subarray(0, 24));
  const isPng = head.length === 24 && head.toString('latin1', 12, 16) === 'IHDR';
  return isPng ? { width: head.readUInt32BE(16), height: head.readUInt32BE(20) } : null;
}

function forPage(message: Message): PageMessage {
  const loose = looseFiles(message);
  const files = message.files.map((file) => ({
    url: `/files/${file.id}`,
    filename: file.filename,
    description: file.description,
    byteCount: file.bytes.length,
    isImage: file.contentType.startsWith('image/'),
    size: pngSize(file.bytes),
    inEmbed: !loose.includes(file),
  }));
  return { ...message, files };
}

function describedIn<Commands>(locale: string, commands: Commands): Commands {
  return JSON.parse(JSON.stringify(commands), (_key, part) => {
    const description = part?.description_localizations?.[locale];
    return description ? { ...part, description } : part;
  });
}

function resendViews(server: TabServer): void {
  for (const tab of server.tabs) if (tab.userId) sendView(server, tab, tab.userId, tab.channelId);
}

/** Throws NotPossible for another person's DM. */
function sendView(server: TabServer, tab: Tab, userId: string, channelId: string): void {
  const { discord } = server;
  const commands = describedIn(discord.localeOf(userId), discord.commandsOffered(userId, channelId));
  Object.assign(tab, { userId, channelId });
  sendEvent(server, tab, {
    kind: 'view',
    userId,
    channelId,
    commands,
    messages: discord.messages(channelId, userId).map(forPage),
  });
}

function broadcastChange(server: TabServer, { kind, message }: MessageChange): void {
  const { demo, tabs } = server;
  const { channelId } = message;
  const channel = demo.channels.find(({ id }) => id === channelId);
  const onlyFor = message.privateTo ?? channel?.recipientId;
  for (const tab of tabs) {
    if (onlyFor ? onlyFor !== tab.userId : channel?.friendIds?.includes(tab.userId) === false) continue;
    if (tab.channelId !== channelId) {
      if (kind === 'create') sendEvent(server, tab, { kind: 'unread', channelId });
    } else if (kind === 'delete') sendEvent(server, tab, { kind: 'deleted', messageId: message.id });
    else sendEvent(server, tab, { kind: 'message', message: forPage(message) });
  }
}

function runCommand(discord: StandIn, { userId, channelId }: Tab, action: Action & { kind: 'run' }): Promise<Outcome> {
  const values = Object.fromEntries(
    Object.entries(action.values).map(([name, value]) => [
      name,
      typeof value === 'object' ? { filename: value.filename, bytes: Buffer.from(value.base64, 'base64') } : value,
    ]),
  );
  return action.focused
    ? discord.autocomplete(userId, channelId, action.name, action.focused, values)
    : discord.run(userId, channelId, action.name, values);
}

function broadcastSharedState(server: TabServer): void {
  const shared = sharedStateOf(server);
  for (const tab of server.tabs) sendEvent(server, tab, { kind: 'shared', shared });
}

async function perform(server: TabServer, tab: Tab, action: Action): Promise<Outcome | undefined> {
  const { discord } = server;
  switch (action.kind) {
    case 'run':
      return runCommand(discord, tab, action);
    case 'press':
      // The board may have moved on since the tab drew this button; the bot hears of the press all the same.
      return discord.press(tab.userId, action.messageId, action.customId, { unchecked: true });
    case 'select':
      return discord.select(tab.userId, action.messageId, action.customId, action.picks);
    case 'submit':
      if (!tab.modal) throw new NotPossible('This form has expired. Close it and open it again.');
      return discord.submit(tab.userId, tab.modal, action.values);
    case 'view':
      sendView(server, tab, action.userId, action.channelId);
      return undefined;
    case 'dismiss':
      if (discord.message(action.messageId)?.privateTo === tab.userId) discord.deleteMessage(action.messageId);
      return undefined;
    default:
      await applyControl(server, tab.channelId, action);
      broadcastSharedState(server);
      if (action.kind === 'language') resendViews(server);
      return undefined;
  }
}

async function resultOf(server: TabServer, tab: Tab, action: Action): Promise<Result> {
  try {
    const outcome = await perform(server, tab, action);
    tab.modal = outcome?.modal ?? tab.modal;
    return outcome ? { unanswered: !outcome.answered, modal: outcome.modal, choices: outcome.choices } : {};
  } catch (error) {
    if (error instanceof NotPossible) return { refusal: error.message };
    throw error;
  }
}

async function receive(server: TabServer, tab: Tab, text: string): Promise<void> {
  const request = JSON.parse(text);
  const parsed = pageRequest.safeParse(request);
  const result = parsed.success
    ? await resultOf(server, tab, parsed.data.action)
    : { refusal: 'The playground cannot send that: it is too long or malformed.' };
  sendEvent(server, tab, { kind: 'result', ref: pageRequest.shape.ref.parse(request.ref), result });
}

/** Returns the function that accepts a tab's WebSocket. */
export function serveTabs(backend: PageBackend): (socket: WebSocket) => void {
  const { discord, demo } = backend;
  const server: TabServer = { ...backend, tabs: new Set() };
  discord.onMessage((change) => broadcastChange(server, change));
  backend.onSounds?.(({ cues, heardBy }) => {
    for (const tab of server.tabs) {
      const isHeard = 'userId' in heardBy ? heardBy.userId === tab.userId : heardBy.channelId === tab.channelId;
      if (isHeard) sendEvent(server, tab, { kind: 'sounds', cues });
    }
  });
  discord.onRoles(() => broadcastSharedState(server));
  discord.onCommands(() => resendViews(server));
  return (socket) => {
    const tab: Tab = { socket, userId: '', channelId: '', modal: undefined };
    server.tabs.add(tab);
    socket.on('close', () => server.tabs.delete(tab));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => receive(server, tab, String(data)).catch(() => socket.close(1008, 'Not a request')));
    sendEvent(server, tab, { kind: 'demo', demo });
    sendEvent(server, tab, { kind: 'shared', shared: sharedStateOf(server) });
  };
}
