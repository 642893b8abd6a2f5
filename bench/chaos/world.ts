// The servers, channels and people of a chaos run.
import type { Random } from '../../src/games/random.ts';
import type { Channel, Guild, Member, StandIn } from '../../src/playground/stand-in.ts';

const SERVERS = 6;
const ROOMS = 48;
const ROOMS_WITH_PICTURES = 3;

export interface Room {
  number: number;
  guild: Guild;
  channel: Channel;
  /** They play nowhere else, so each one's moves can be counted. */
  people: [Member, Member];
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
  const people: Room['people'] = [discord.addMember(guild, { name: 'Ann' }), discord.addMember(guild, { name: 'Bob' })];
  const room = { number, guild, channel, people, isRough: number % 3 === 0, hasPictures: number < ROOMS_WITH_PICTURES };
  letBotIn(discord, room);
  return room;
}

export function letBotIn(discord: StandIn, { channel, hasPictures }: Room): void {
  discord.denyBot(channel, hasPictures ? [] : ['AttachFiles']);
  if (channel.kind === 'thread') discord.archiveThread(channel, { archived: false });
}

export function buildWorld(discord: StandIn, random: Random): World {
  const guilds = Array.from({ length: SERVERS }, () => discord.addGuild());
  const rooms = Array.from({ length: ROOMS }, (_, number) => openRoom(discord, random.pick(guilds), number));
  return { discord, random, rooms };
}

/** A whole number from 0 up to, and not including, the limit. */
export function below(random: Random, limit: number): number {
  return random.int(0, limit - 1);
}
