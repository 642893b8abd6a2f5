// The board's picture in each phase.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { isHuman } from '../../table/seats.ts';
import { PLANS } from '../rules/generate.ts';
import { heightOf } from '../rules/grid.ts';
import { inside } from '../rules/party.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import { drawBanner, drawLitArea, type Figure, type Frame, tilePixels } from './lit-area.ts';
import { DARKNESS } from './stonework.ts';
import { altText, textBoard } from './text-board.ts';
import { pathOf, starOf } from './way-out.ts';
import { MAX_COLUMNS, MAX_ROWS, wholeOf, windowOn } from './window.ts';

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
function frameOf({ options: { map, size } }: KnownRaid): Frame {
  const columns = Math.min(MAX_COLUMNS, (map ?? PLANS[size]).width);
  const rows = Math.min(MAX_ROWS, map ? heightOf(map) : PLANS[size].height);
  return { width: LARGEST.width, height: Math.max(MIN_HEIGHT, rows * tilePixels(LARGEST, columns, rows) + 2 * MARGIN) };
}

function figureOf(raider: Raider, at = raider.at): Figure {
  const isWinner = raider.escapedAt !== undefined;
  return { at, emoji: tokenOf(raider).emoji, isPerson: isHuman(raider), isWinner };
}

function drawLobby(pen: Pen, frame: Frame, raid: KnownRaid, t: Catalogue): void {
  const grid = { width: 15, tiles: ANTECHAMBER.join('') };
  const figures = raid.seats.map((raider, index) => {
    const [x, y] = WAITING_SPOTS[index] ?? [7, 5];
    return figureOf(raider, y * grid.width + x);
  });
  const window = wholeOf(grid);
  drawLitArea(pen, frame, { grid, window, figures });
  const top = (frame.height - window.rows * tilePixels(frame, window.columns, window.rows)) / 2;
  drawBanner(pen, t.dungeon.banner(), frame.width / 2, top + 36, 50);
}

function drawRaid(pen: Pen, frame: Frame, raid: KnownRaid): void {
  const figures = inside(raid).map((raider) => figureOf(raider));
  if (!raid.end) {
    drawLitArea(pen, frame, { grid: raid, window: windowOn(raid), figures });
    return;
  }
  const winner = starOf(raid);
  if (winner) figures.push(figureOf(winner));
  drawLitArea(pen, frame, { grid: raid, window: wholeOf(raid), figures, path: winner ? pathOf(raid, winner) : [] });
}

export function pictureOf(raid: KnownRaid, t: Catalogue): Picture {
  const frame = frameOf(raid);
  return {
    ...frame,
    alt: altText(raid, t),
    text: () => textBoard(raid, t),
    backdrop: {
      key: 'dungeon',
      draw(pen) {
        pen.fillStyle = DARKNESS;
        pen.fillRect(0, 0, frame.width, frame.height);
      },
    },
    draw: (pen) => (raid.hasBegun ? drawRaid(pen, frame, raid) : drawLobby(pen, frame, raid, t)),
  };
}
