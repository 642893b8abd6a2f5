// The dungeon's part of a seat: its token, where it starts, and what a leaver drops.
import type { Context } from '../../game.ts';
import { isCpu, type Seat, seated, seatOf } from '../../table/seats.ts';
import { dropCoinsNearby } from './coins.ts';
import { flood } from './flood.ts';
import { EXIT } from './grid.ts';
import { MIN_LARGE_RAID } from './plans.ts';
import { botPaceIn, eventOf, hasPersonEscaped, vacantOf } from './queries.ts';
import { botDelayMs } from './skills.ts';
import { EMPTY_MEMORY, type Raid, type RaidEvent, type Raider } from './state.ts';
import { TOKENS } from './tokens.ts';
import { placeRaider, resetStay } from './walking.ts';

/** Time for people to find their tokens before the bots set off. */
const HEAD_START_MS = 3000;
/** Longer where there was no lobby to show the tokens, or where there are too many to find one's own at a glance. */
const LONG_HEAD_START_MS = 8000;

export function equip(seat: Seat, raid: Raid): Raider {
  const party = seated(raid);
  return {
    ...seat,
    token: TOKENS.findIndex((_, token) => party.every((raider) => raider.token !== token)),
    seat: ++raid.seatsGiven,
    at: -1,
    gold: 0,
    trail: '',
    lastRun: 0,
    queued: [],
    safeUntil: 0,
    actedAt: 0,
    restedAt: 0,
    stay: { near: -1, since: 0, checkAt: 0 },
    ...(isCpu(seat) && { bot: { level: raid.options.level, dueAt: 0, mind: EMPTY_MEMORY } }),
  };
}

/** Only a racer who needs gold may start on an exit, since a team can reach its target at any moment. */
export function startingCells(raid: Raid): number[] {
  const mayStartOnExit = raid.options.mode === 'race' && raid.target > 0;
  const playArea = vacantOf(raid, flood(raid, [raid.gate]).order);
  return mayStartOnExit ? playArea : playArea.filter((cell) => raid.tiles[cell] !== EXIT);
}

/** Puts a seated raider on a random one of the `free` tiles, and takes it off that list. */
export function spawn(raid: Raid, raider: Raider, { now, random }: Context, free = startingCells(raid)): RaidEvent[] {
  const events = placeRaider(raid, raider, random.pick(free));
  free.splice(free.indexOf(raider.at), 1);
  resetStay(raider, now);
  raider.actedAt = now;
  const headStartMs = raid.options.isHeat || raid.seats.length >= MIN_LARGE_RAID ? LONG_HEAD_START_MS : HEAD_START_MS;
  if (raider.bot) raider.bot.dueAt = now + headStartMs + botDelayMs(raider.bot.level, random, botPaceIn(raid));
  const owner = raider.owner && seatOf(raid, raider.owner.id);
  // Once the exits are open for good, a program can no longer help.
  if (owner && !hasPersonEscaped(raid)) owner.isHelped = true;
  return events;
}

export function dropEverything(raid: Raid, leaver: Raider, { random }: Context): RaidEvent[] {
  const event = eventOf('left', leaver);
  dropCoinsNearby(raid, leaver, random);
  leaver.gold = 0;
  leaver.trail = '';
  leaver.lastRun = 0;
  leaver.queued = [];
  if (raid.monster?.preyId === leaver.player.id) raid.monster.preyId = null;
  return [event];
}
