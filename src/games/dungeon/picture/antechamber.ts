// The room in which a lobby waits. It shows what gold, an exit and the monster look like before any of them matters.
import type { KnownRaid } from '../rules/sight.ts';

const ROWS = [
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
const WIDTH = 15;
const MONSTER_CELL = 3 * WIDTH + 11;
/** Where raiders stand in the lobby's room, from the middle outwards. */
const WAITING_SPOTS = [5, 4, 6, 7].flatMap((y) =>
  (y % 2 ? [7, 5, 9, 3, 11] : [6, 8, 4, 10, 2, 12]).map((x) => y * WIDTH + x),
);
/** Used once `WAITING_SPOTS` are all taken. */
const LAST_SPOTS = [3 * WIDTH + 5, 3 * WIDTH + 9, 3 * WIDTH + 3];

/** The lobby as a raid in a fixed room, which shows what gold, an exit and the monster look like before the start. */
export function lobbyScene(raid: KnownRaid): KnownRaid {
  const sleeper = { at: MONSTER_CELL, isAwake: false, wakesAt: 0, preyId: null, dueAt: 0, calmUntil: 0 };
  return {
    ...raid,
    width: WIDTH,
    tiles: ROWS.join(''),
    seats: raid.seats.map((raider, index) => ({
      ...raider,
      at: [...WAITING_SPOTS, ...LAST_SPOTS][index] ?? 5 * WIDTH + 7,
    })),
    monster: raid.options.classic ? null : sleeper,
  };
}
