// The servers, channels and people of a chaos run.

import type { Random } from '../../src/games/random.ts';
import { CROWD_NAMES } from '../../src/playground/demo-server.ts';
import type { Channel, Guild, Member, StandIn } from '../../src/playground/stand-in.ts';
import { BIG_NIGHT, MODES, type Mode } from './modes.ts';

const SERVERS = 6;
const ROOMS_FOR_TWO = 48;
const ROOMS_WITH_PICTURES = 3;

export interface Room {
  number: number;
  guild: Guild;
  channel: Channel;
  /** They play nowhere else, so each one's moves can be counted. */
  people: [Member, Member, ...Member[]];
  /** What a crowd plays here. Without one, two people play every game. */
  mode: Mode | undefined;
  /** Where the two play duels, if they do: this channel, or a chat of their own that the bot is not in. */
  duelChannel: Channel | undefined;
  /** Only here is the bot shut out. That pauses games, and a press that wakes one looks like a move. */
  isRough: boolean;
  /** Most rooms have text boards, which keeps the run short. */
  hasPictures: boolean;
}

export interface World {
  discord: StandIn;
  random: Random;
  /** Players find a room by its place here, so a deleted one is replaced in place. */
  rooms: Room[];
}

export function openRoom(discord: StandIn, guild: Guild, number: number): Room {
  const text = discord.addChannel(guild);
  const channel = number % 2 === 0 ? discord.addChannel(guild, { kind: 'thread', parent: text }) : text;
  const mode = [...MODES, BIG_NIGHT][number - ROOMS_FOR_TWO];
  const add = (name: string): Member => discord.addMember(guild, { name });
  const others = CROWD_NAMES.slice(0, mode ? mode.people - 2 : 0);
  const people: Room['people'] = [
    discord.addMember(guild, { name: 'Ann', moderator: mode?.isScheduled }),
    add('Bob'),
    ...others.map(add),
  ];
  const isInChat = number % 12 === 1;
  if (isInChat) for (const person of people) discord.installFor(person);
  const room = {
    duelChannel: mode || number % 6 !== 1 ? undefined : isInChat ? discord.addChat(people) : channel,
    number,
    guild,
    channel,
    people,
    mode,
    isRough: number % 3 === 0,
    hasPictures: number < ROOMS_WITH_PICTURES,
  };
  letBotIn(discord, room);
  return room;
}

export function letBotIn(discord: StandIn, { channel, hasPictures }: Room): void {
  discord.denyBot(channel, hasPictures ? [] : ['AttachFiles']);
  if (channel.kind === 'thread') discord.archiveThread(channel, { archived: false });
}

export function buildWorld(discord: StandIn, random: Random, hasBigNight: boolean): World {
  discord.settings.userInstall = true;
  const guilds = Array.from({ length: SERVERS }, () => discord.addGuild());
  const rooms = Array.from({ length: ROOMS_FOR_TWO + MODES.length + Number(hasBigNight) }, (_, number) =>
    openRoom(discord, random.pick(guilds), number),
  );
  return { discord, random, rooms };
}

/** A whole number from 0 up to, and not including, the limit. */
export function below(random: Random, limit: number): number {
  return random.int(0, limit - 1);
}
