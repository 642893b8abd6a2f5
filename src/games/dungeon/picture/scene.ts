// What the picture and the text board both show: the raiders, their paths, the monster and the lobby's room.
import { isHuman } from '../../table/seats.ts';
import { flood } from '../rules/flood.ts';
import { type Direction, OFF_MAP, stepFrom } from '../rules/grid.ts';
import { escapees, inside } from '../rules/queries.ts';
import { winnersOf } from '../rules/results.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { AnyRaid, Monster, Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import type { Figure } from './figures.ts';

/** The winner of a race, or whoever carried the most out of a team raid. */
export function topEscapee(raid: AnyRaid): Raider | undefined {
  return escapeesByGold(raid)[0];
}

function escapeesByGold(raid: AnyRaid): Raider[] {
  return escapees(raid).sort((a, b) => b.gold - a.gold);
}

/**
 * The raiders, each on the cell where they are drawn. At the end that includes those who got out. A team often leaves by
 * one exit, so the richest stands on it and the others on the nearest free cells.
 */
export function raidersShown(raid: AnyRaid): Raider[] {
  const shown = inside(raid);
  const out = raid.end ? escapeesByGold(raid) : [];
  for (const raider of out) {
    // A crown would cover the face in the cell above it.
    const taken = [raid.monster?.at, ...shown.flatMap(({ at }) => [at - raid.width, at, at + raid.width])];
    const isRichest = raider === out[0];
    const at = flood(raid, [raider.at]).find((cell) => isRichest || !taken.includes(cell)) ?? raider.at;
    shown.push({ ...raider, at });
  }
  return shown;
}

const BACKWARDS: Record<string, Direction> = { N: 'S', S: 'N', E: 'W', W: 'E' };

/** The cells of a raider's last steps, with the one that they set off from. */
export function pathOf(raid: AnyRaid, raider: Raider, steps: number = raider.trail.length): number[] {
  const path = [raider.at];
  for (const step of [...raider.trail.slice(raider.trail.length - steps)].reverse()) {
    path.push(stepFrom(raid, path.at(-1) ?? raider.at, BACKWARDS[step] ?? 'N'));
  }
  return path.reverse();
}

/** Bots take single steps, which leave no trail. */
export function runOf(raid: AnyRaid, raider: Raider): number[] {
  return raider.lastRun > 0 && !raider.bot ? pathOf(raid, raider, raider.lastRun) : [];
}

export function monsterSeen({ monster }: KnownRaid): Monster | undefined {
  return monster && monster.at !== OFF_MAP ? monster : undefined;
}

export function figureOf(raid: KnownRaid, raider: Raider, now: number): Figure {
  const figure = { at: raider.at, emoji: tokenOf(raider).emoji, isPerson: isHuman(raider) };
  if (raid.end) return { ...figure, isWinner: winnersOf(raid).some(({ seat }) => seat === raider.seat) };
  return {
    ...figure,
    isHunted: raid.monster?.preyId === raider.player.id,
    isSafe: raider.safeUntil > now,
    run: runOf(raid, raider),
    queued: raider.queued,
  };
}

const LOBBY_ROWS = [
  'XXXXXXXXXXXXXXX',
  'XXXXXXXXXXXXXXX',
  'X#############X',
  'X#G....E.....#X',
  'X#...........#X',
  'X#...........#X',
  'X#...........#X',
  'X#G.........G#X',
  'X#############X',
];
const LOBBY_WIDTH = 15;
const MONSTER_CELL = 3 * LOBBY_WIDTH + 11;
/** Where raiders stand in the lobby's room, from the middle outwards. */
const WAITING_SPOTS = [5, 4, 6, 7].flatMap((y) =>
  (y % 2 ? [7, 5, 9, 3, 11] : [6, 8, 4, 10, 2, 12]).map((x) => y * LOBBY_WIDTH + x),
);
/** Used once `WAITING_SPOTS` are all taken. */
const LAST_SPOTS = [3 * LOBBY_WIDTH + 5, 3 * LOBBY_WIDTH + 9, 3 * LOBBY_WIDTH + 3];

/** The lobby as a raid in a fixed room, which shows what gold, an exit and the monster look like before the start. */
export function lobbyScene(raid: KnownRaid): KnownRaid {
  const sleeper = { at: MONSTER_CELL, isAwake: false, wakesAt: 0, preyId: null, dueAt: 0, calmUntil: 0 };
  return {
    ...raid,
    width: LOBBY_WIDTH,
    tiles: LOBBY_ROWS.join(''),
    seats: raid.seats.map((raider, index) => ({
      ...raider,
      at: [...WAITING_SPOTS, ...LAST_SPOTS][index] ?? 5 * LOBBY_WIDTH + 7,
    })),
    monster: raid.willHaveMonster ? sleeper : null,
  };
}
