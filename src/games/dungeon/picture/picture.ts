// The board's picture in each phase, and the text board that can replace it.
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { codeBlock, counted } from '../../words.ts';
import { PLANS } from '../rules/generate.ts';
import {
  COIN,
  type Direction,
  EXIT,
  FLOOR,
  heightOf,
  placesOf,
  pointOf,
  stepFrom,
  UNSEEN,
  withTile,
} from '../rules/grid.ts';
import { knownGrid } from '../rules/sight.ts';
import { escapees, inside, type Raid, type Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import { drawBanner, drawLitArea, type Figure, type Frame, tilePixels } from './lit-area.ts';
import { DARKNESS } from './stonework.ts';
import { isWithin, MAX_COLUMNS, MAX_ROWS, wholeOf, windowOn } from './window.ts';

const LARGEST: Frame = { width: 640, height: 500 };
const MIN_HEIGHT = 360;
const MARGIN = 8;

const ANTECHAMBER = [
  'XXXXXXXXXXXXXXX',
  'XXXXXXXXXXXXXXX',
  'X#############X',
  'X#G....E....G#X',
  'X#...........#X',
  'X#...........#X',
  'X#...........#X',
  'X#G.........G#X',
  'X#############X',
];
/** Columns and rows of the antechamber, filled from the middle outwards. */
const WAITING_SPOTS = [5, 4, 6, 7].flatMap((y) =>
  (y % 2 ? [7, 5, 9, 3, 11] : [6, 8, 4, 10, 2, 12]).map((x) => [x, y] as const),
);

/** Known before a generated map is, so that the picture keeps its size from lobby to finish. */
function frameOf({ options: { map, size } }: Raid): Frame {
  const columns = Math.min(MAX_COLUMNS, (map ?? PLANS[size]).width);
  const rows = Math.min(MAX_ROWS, map ? heightOf(map) : PLANS[size].height);
  return { width: LARGEST.width, height: Math.max(MIN_HEIGHT, rows * tilePixels(LARGEST, columns, rows) + 2 * MARGIN) };
}

function figureOf(raider: Raider, at = raider.at): Figure {
  const isWinner = raider.escapedAt !== undefined;
  return { at, emoji: tokenOf(raider).emoji, isPerson: raider.kind === 'person', isWinner };
}

/** The winner of a race, or whoever carried the most out of a team raid. */
function starOf(raid: Raid): Raider | undefined {
  return escapees(raid).sort((a, b) => b.gold - a.gold)[0];
}

const BACKWARDS: Record<string, Direction> = { N: 'S', S: 'N', E: 'W', W: 'E' };

export function pathOf(raid: Raid, raider: Raider): number[] {
  const path = [raider.at];
  for (const step of [...raider.trail].reverse()) {
    path.push(stepFrom(raid, path.at(-1) ?? raider.at, BACKWARDS[step] ?? 'N'));
  }
  return path.reverse();
}

function drawLobby(pen: Pen, frame: Frame, raid: Raid): void {
  const grid = { width: 15, tiles: ANTECHAMBER.join('') };
  const figures = raid.raiders.map((raider, index) => {
    const [x, y] = WAITING_SPOTS[index] ?? [7, 5];
    return figureOf(raider, y * grid.width + x);
  });
  const window = wholeOf(grid);
  drawLitArea(pen, frame, { grid, window, figures });
  const top = (frame.height - window.rows * tilePixels(frame, window.columns, window.rows)) / 2;
  drawBanner(pen, 'DUNGEON OF DOOOM', frame.width / 2, top + 36, 50);
}

function drawRaid(pen: Pen, frame: Frame, raid: Raid): void {
  const grid = knownGrid(raid);
  const figures = inside(raid).map((raider) => figureOf(raider));
  if (raid.phase === 'raid') {
    drawLitArea(pen, frame, { grid, window: windowOn(raid), figures });
    return;
  }
  const winner = starOf(raid);
  if (winner) figures.push(figureOf(winner));
  drawLitArea(pen, frame, { grid, window: wholeOf(grid), figures, path: winner ? pathOf(raid, winner) : [] });
}

const PATH_MARK = '*';

/** The dungeon in a code block, with a letter for each raider and a key. */
export function textBoard(raid: Raid): string {
  if (raid.tiles === '') return '';
  const grid = knownGrid(raid);
  const winner = raid.phase === 'over' ? starOf(raid) : undefined;
  const walked = new Set(winner ? pathOf(raid, winner) : []);
  let tiles = [...grid.tiles].map((tile, place) => (tile === FLOOR && walked.has(place) ? PATH_MARK : tile)).join('');
  const shown = winner ? [...inside(raid), winner] : inside(raid);
  for (const raider of shown) tiles = withTile(tiles, raider.at, tokenOf(raider).letter.toLowerCase());
  const window = windowOn(raid);
  const rows = Array.from({ length: window.rows }, (_, row) => {
    const start = (window.top + row) * grid.width + window.left;
    return tiles.slice(start, start + window.columns).replaceAll(UNSEEN, '~');
  });
  const key = shown.map((raider) => {
    const { emoji, letter } = tokenOf(raider);
    return `\`${letter.toLowerCase()}\` ${emoji}${isWithin(window, pointOf(raid, raider.at)) ? '' : ' (off the edge)'}`;
  });
  const marks = ['`G` gold', '`E` exit', ...(grid.tiles.includes(UNSEEN) ? ['`~` unseen'] : [])];
  return `${codeBlock(rows)}\n${[...key, ...marks, ...(winner ? [`\`${PATH_MARK}\` the way out`] : [])].join(' · ')}`;
}

function describe(raid: Raid): string {
  if (raid.tiles === '') return `${counted(raid.raiders.length, 'raider')} at the dungeon's gate.`;
  const grid = knownGrid(raid);
  const [coins, exits] = [placesOf(grid, COIN).length, placesOf(grid, EXIT).length];
  const raiders = inside(raid).map((raider) => {
    const [x, y] = pointOf(raid, raider.at);
    return ` ${tokenOf(raider).creature}: column ${x + 1}, row ${y + 1}.`;
  });
  return `A dungeon map showing ${counted(coins, 'coin')} and ${counted(exits, 'exit')}.${raiders.join('')}`;
}

export function pictureOf(raid: Raid): Picture {
  const frame = frameOf(raid);
  return {
    ...frame,
    alt: describe(raid),
    text: () => textBoard(raid),
    backdrop: {
      key: 'dungeon',
      draw(pen) {
        pen.fillStyle = DARKNESS;
        pen.fillRect(0, 0, frame.width, frame.height);
      },
    },
    draw: (pen) => (raid.tiles === '' ? drawLobby : drawRaid)(pen, frame, raid),
  };
}
