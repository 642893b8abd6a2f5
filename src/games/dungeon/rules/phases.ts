// A raid from lobby to finish.
import type { Context } from '../../game.ts';
import type { Player } from '../../player.ts';
import { keepWinnable, sprinkle } from './coins.ts';
import { generateMap, PLANS } from './generate.ts';
import { COIN, EXIT, UNSEEN } from './grid.ts';
import { arenaOf, countOf, seatsOn } from './map.ts';
import { join, seatBot, spawn } from './seats.ts';
import {
  escapees,
  eventOf,
  goldNeeded,
  inside,
  type Options,
  type Raid,
  type RaidEnding,
  type RaidEvent,
} from './state.ts';

const MINUTE_MS = 60_000;
const LOG_LENGTH = 3;
const UNLOGGED: readonly RaidEvent['kind'][] = ['moved', 'hitWall', 'hitRaider', 'foundNothing', 'ended'];
const TEAM_SPARE_COINS = 0.15;

export function openRaid(options: Options, host: Player, context: Context): Raid {
  const raid: Raid = {
    options: { ...options },
    phase: 'lobby',
    seats: options.map ? seatsOn(options.map) : PLANS[options.size].seats,
    seatsGiven: 0,
    raiders: [],
    leavers: [],
    hadProgram: false,
    name: options.map?.name ?? '',
    width: 1,
    tiles: '',
    fogged: null,
    gate: 0,
    target: 0,
    looseCoins: 0,
    beganAt: 0,
    endsAt: null,
    log: [],
  };
  if (!options.isServerRound) join(raid, host, undefined, context);
  for (let bots = 0; bots < Math.min(options.bots, raid.seats - 1); bots++) seatBot(raid);
  if (options.isServerRound) settle(raid, begin(raid, context), context);
  return raid;
}

function teamTarget(win: number, partySize: number, floorTiles: number): number {
  return Math.ceil(Math.min((Math.max(1, win) * (partySize + 1)) / 2, floorTiles / 4));
}

/** A race's limit only ends a stalemate. A team's is the challenge, so it shrinks as more hands share the ground. */
function timeLimitMs(raid: Raid, floorTiles: number): number {
  const party = raid.raiders.length;
  const seconds =
    raid.options.mode === 'race'
      ? Math.max(600, floorTiles * 2)
      : 35 + 2 * party + 2 * Math.sqrt(floorTiles) + (0.8 * floorTiles) / party ** 0.75;
  return Math.min(30 * MINUTE_MS, Math.ceil(seconds / 15) * 15_000);
}

export function begin(raid: Raid, context: Context): RaidEvent[] {
  const { options } = raid;
  const partySize = raid.raiders.length;
  // A server round begins before its players arrive.
  const map = options.map ?? generateMap(options.size, partySize + (options.isServerRound ? 2 : 0), context.random);
  const arena = arenaOf(map);
  raid.phase = 'raid';
  raid.name = map.name;
  raid.width = map.width;
  raid.tiles = map.tiles;
  raid.fogged = options.fog ? UNSEEN.repeat(map.tiles.length) : null;
  raid.gate = arena[0] ?? 0;
  raid.looseCoins = countOf(map, arena, COIN);
  raid.target = options.mode === 'race' ? map.win : teamTarget(map.win, partySize, arena.length);
  raid.beganAt = context.now;
  raid.endsAt = options.isServerRound ? null : context.now + timeLimitMs(raid, arena.length);
  raid.log = [];
  if (options.mode === 'team') {
    sprinkle(raid, Math.ceil(raid.target * (1 + TEAM_SPARE_COINS)) - raid.looseCoins, context.random);
  }
  for (const raider of raid.raiders) raider.isStarter = true;
  return [{ kind: 'began' }, ...raid.raiders.flatMap((raider) => spawn(raid, raider, context))];
}

export function finish(raid: Raid, ending: RaidEnding): RaidEvent[] {
  raid.phase = 'over';
  raid.ending = ending;
  return [{ kind: 'ended' }];
}

function letOut(raid: Raid, now: number): RaidEvent[] {
  const ready = inside(raid).filter((raider) => goldNeeded(raid, raider) === 0);
  for (const raider of ready) raider.readyAt ??= now;
  const leaving = ready.filter((raider) => raid.tiles[raider.at] === EXIT);
  for (const raider of leaving) raider.escapedAt = now;
  return leaving.map((raider) => eventOf('escaped', raider));
}

function naturalEnding(raid: Raid): RaidEnding | null {
  if (escapees(raid).length > 0 && (raid.options.mode === 'race' || inside(raid).length === 0)) return 'escaped';
  return !raid.options.isServerRound && raid.raiders.every((raider) => raider.bot) ? 'abandoned' : null;
}

/** A repeat replaces its earlier line, so that one busy raider does not crowd out the news. */
function record(raid: Raid, event: RaidEvent): void {
  const subjectOf = (line: RaidEvent): string => ('who' in line ? line.who.player.id : '');
  const others = raid.log.filter((line) => line.kind !== event.kind || subjectOf(line) !== subjectOf(event));
  raid.log = [...others, event].slice(-LOG_LENGTH);
}

/** Follows every change: lets out whoever can leave, ends the raid or keeps it winnable, and writes the log. */
export function settle(raid: Raid, happened: RaidEvent[], context: Context): RaidEvent[] {
  const events = [...happened, ...(raid.phase === 'raid' ? letOut(raid, context.now) : [])];
  const ending = naturalEnding(raid);
  if (ending) events.push(...finish(raid, ending));
  else if (raid.phase === 'raid') events.push(...keepWinnable(raid, context));
  for (const event of events) if (!UNLOGGED.includes(event.kind)) record(raid, event);
  return events;
}
