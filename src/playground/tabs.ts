// The server's side of each open tab: who it plays as, what it may see, and what it asks for.

import type { WebSocket } from 'ws';
import { looseFiles } from './stand-in/payloads.ts';
import { type Message, type MessageChange, type Modal, NotPossible, type Outcome, type StandIn } from './stand-in.ts';
import { type Backstage, flip, switchesOf } from './switches.ts';
import { type Ask, type News, type PageFile, type PageMessage, pageRequest, type Result } from './wire.ts';

interface Tab {
  readonly socket: WebSocket;
  userId: string;
  channelId: string;
  modal: Modal | undefined;
}

interface Room extends Backstage {
  readonly tabs: Set<Tab>;
}

const maxUnsentBytes = 8 * 1024 * 1024;

function tell({ discord }: Room, { socket }: Tab, news: News): void {
  // A tab that has stopped reading catches up when it reconnects.
  if (socket.bufferedAmount > maxUnsentBytes) socket.terminate();
  else socket.send(JSON.stringify({ ...news, now: discord.settings.now() }));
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

function showAgain(room: Room): void {
  for (const tab of room.tabs) if (tab.userId) show(room, tab, tab.userId, tab.channelId);
}

/** Throws NotPossible for another person's DM. */
function show(room: Room, tab: Tab, userId: string, channelId: string): void {
  const { discord } = room;
  const commands = describedIn(discord.localeOf(userId), discord.commandsOffered(userId, channelId));
  Object.assign(tab, { userId, channelId });
  tell(room, tab, {
    kind: 'view',
    userId,
    channelId,
    commands,
    messages: discord.messages(channelId, userId).map(forPage),
  });
}

function passOn(room: Room, { kind, message }: MessageChange): void {
  const { cast, tabs } = room;
  const { channelId } = message;
  const onlyFor = message.privateTo ?? cast.channels.find(({ id }) => id === channelId)?.recipientId;
  for (const tab of tabs) {
    if (onlyFor && onlyFor !== tab.userId) continue;
    if (tab.channelId !== channelId) {
      if (kind === 'create') tell(room, tab, { kind: 'unread', channelId });
    } else if (kind === 'delete') tell(room, tab, { kind: 'deleted', messageId: message.id });
    else tell(room, tab, { kind: 'message', message: forPage(message) });
  }
}

function runCommand(discord: StandIn, { userId, channelId }: Tab, ask: Ask & { kind: 'run' }): Promise<Outcome> {
  const values = Object.fromEntries(
    Object.entries(ask.values).map(([name, value]) => [
      name,
      typeof value === 'object' ? { filename: value.filename, bytes: Buffer.from(value.base64, 'base64') } : value,
    ]),
  );
  return ask.focused
    ? discord.autocomplete(userId, channelId, ask.name, ask.focused, values)
    : discord.run(userId, channelId, ask.name, values);
}

function announceSwitches(room: Room): void {
  const switches = switchesOf(room);
  for (const tab of room.tabs) tell(room, tab, { kind: 'switches', switches });
}

async function carryOut(room: Room, tab: Tab, ask: Ask): Promise<Outcome | undefined> {
  const { discord } = room;
  switch (ask.kind) {
    case 'run':
      return runCommand(discord, tab, ask);
    case 'press':
      // The board may have moved on since the tab drew this button; the bot hears of the press all the same.
      return discord.press(tab.userId, ask.messageId, ask.customId, { unchecked: true });
    case 'select':
      return discord.select(tab.userId, ask.messageId, ask.customId, ask.picks);
    case 'submit':
      if (!tab.modal) throw new NotPossible('This form has expired. Close it and open it again.');
      return discord.submit(tab.userId, tab.modal, ask.values);
    case 'view':
      show(room, tab, ask.userId, ask.channelId);
      return undefined;
    case 'dismiss':
      if (discord.message(ask.messageId)?.privateTo === tab.userId) discord.deleteMessage(ask.messageId);
      return undefined;
    default:
      await flip(room, tab.channelId, ask);
      announceSwitches(room);
      if (ask.kind === 'language') showAgain(room);
      return undefined;
  }
}

async function resultOf(room: Room, tab: Tab, ask: Ask): Promise<Result> {
  try {
    const outcome = await carryOut(room, tab, ask);
    tab.modal = outcome?.modal ?? tab.modal;
    return outcome ? { unanswered: !outcome.answered, modal: outcome.modal, choices: outcome.choices } : {};
  } catch (error) {
    if (error instanceof NotPossible) return { refusal: error.message };
    throw error;
  }
}

async function receive(room: Room, tab: Tab, text: string): Promise<void> {
  const request = JSON.parse(text);
  const parsed = pageRequest.safeParse(request);
  const result = parsed.success
    ? await resultOf(room, tab, parsed.data.ask)
    : { refusal: 'The playground cannot send that: it is too long or malformed.' };
  tell(room, tab, { kind: 'result', ref: pageRequest.shape.ref.parse(request.ref), result });
}

/** Gives the function that takes in a tab's WebSocket. */
export function serveTabs(backstage: Backstage): (socket: WebSocket) => void {
  const { discord, cast } = backstage;
  const room: Room = { ...backstage, tabs: new Set() };
  discord.onMessage((change) => passOn(room, change));
  discord.onRoles(() => announceSwitches(room));
  discord.onCommands(() => showAgain(room));
  return (socket) => {
    const tab: Tab = { socket, userId: '', channelId: '', modal: undefined };
    room.tabs.add(tab);
    socket.on('close', () => room.tabs.delete(tab));
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => receive(room, tab, String(data)).catch(() => socket.close(1008, 'Not a request')));
    tell(room, tab, { kind: 'cast', cast });
    tell(room, tab, { kind: 'switches', switches: switchesOf(room) });
  };
}
