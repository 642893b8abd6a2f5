// The lobby's picture: a small track beside the seats. It is short, to leave room for the lobby's buttons.
import type { Catalogue } from '../../../language/catalogues.ts';
import { drawDisc, drawLabel, fillRect, type Point } from '../../../pictures/kit.ts';
import { inParts, type Part } from '../../../pictures/parts.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { HEAT_SEATS } from '../../crowd.ts';
import { type ChutesTable, MAX_SEATS } from '../rules/state.ts';
import { drawTrack } from './backdrop.ts';
import { GOLD, INK, LAYOUTS, type Layout, MARGIN, WHITE, WIDTH } from './layout.ts';
import { tokenPart } from './pieces.ts';
import { positionOf } from './position.ts';
import { altText, textBoard } from './text-board.ts';

const SCALE = 0.68;
const SEATS_X = (WIDTH * (1 + SCALE)) / 2 - 4;
const SEATS_HEIGHT = 300;

interface Seating {
  seats: number;
  columns: number;
  radius: number;
  across: number;
  down: number;
}

const TABLE: Seating = { seats: MAX_SEATS, columns: 2, radius: 36, across: 88, down: 80 };
const PARTY: Seating = { seats: HEAT_SEATS, columns: 5, radius: 18, across: 40, down: 48 };

const heightOf = (layout: Layout): number => Math.max(SEATS_HEIGHT, Math.round((layout.trayTop + MARGIN) * SCALE));

function seatSpot(layout: Layout, { columns, radius, across, down }: Seating, seatIndex: number): Point {
  const top = (heightOf(layout) - SEATS_HEIGHT) / 2;
  return [
    SEATS_X + ((seatIndex % columns) - (columns - 1) / 2) * across,
    top + 58 + radius + Math.floor(seatIndex / columns) * down,
  ];
}

function drawLobbyBackdrop(pen: Pen, layout: Layout, seating: Seating): void {
  const height = heightOf(layout);
  fillRect(pen, INK, 0, 0, WIDTH, height);
  for (let seatIndex = 0; seatIndex < seating.seats; seatIndex++) {
    drawDisc(pen, ...seatSpot(layout, seating, seatIndex), seating.radius - 3, {
      fill: '#2f4062',
      stroke: `${WHITE}44`,
    });
  }
  pen.translate(0, (height - (layout.trayTop + MARGIN) * SCALE) / 2);
  pen.scale(SCALE, SCALE);
  drawTrack(pen, layout);
}

function goalPart(t: Catalogue, layout: Layout): Part {
  const goal = t.chutes.drawn.goal({ square: layout.track.lastSquare });
  const y = (heightOf(layout) - SEATS_HEIGHT) / 2 + 30;
  return {
    key: goal,
    box: { x: SEATS_X - 100, y: y - 22, width: 200, height: 44 },
    draw: (pen) => drawLabel(pen, goal, SEATS_X, y, { size: 30, color: GOLD, maxWidth: 192 }),
  };
}

function seatParts(layout: Layout, seating: Seating, { seats }: ChutesTable): Part[] {
  return seats
    .slice(0, seating.seats)
    .map(({ token }, seatIndex) => tokenPart(token, seatSpot(layout, seating, seatIndex), seating.radius));
}

export function lobbyPicture(t: Catalogue, table: ChutesTable): Picture {
  const layout = LAYOUTS[table.board];
  const seating = table.isParty ? PARTY : TABLE;
  const position = positionOf({ ...table, seats: table.seats.slice(0, seating.seats) });
  return {
    width: WIDTH,
    height: heightOf(layout),
    alt: altText(t, position),
    text: () => textBoard(t, position),
    backdrop: {
      key: `chutes lobby ${table.board} ${seating.seats}`,
      draw: (pen) => drawLobbyBackdrop(pen, layout, seating),
    },
    draw: inParts(() => [goalPart(t, layout), ...seatParts(layout, seating, table)]),
  };
}
