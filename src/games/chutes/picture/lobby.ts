// The lobby: the track in small, beside the seats. It is shorter than the track, to leave room for the lobby's buttons.

import type { Catalogue } from '../../../language/catalogues.ts';
import { drawDisc, drawLabel } from '../../../pictures/kit.ts';
import { inParts, type Part } from '../../../pictures/parts.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import { MAX_SEATS, type Race } from '../rules/state.ts';
import { drawTrack } from './backdrop.ts';
import { GOLD, INK, LAYOUTS, type Layout, MARGIN, type Point, WHITE, WIDTH } from './layout.ts';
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
const PARTY: Seating = { seats: CROWD_SEATS, columns: 5, radius: 18, across: 40, down: 48 };

const heightOf = (layout: Layout): number => Math.max(SEATS_HEIGHT, Math.round((layout.trayTop + MARGIN) * SCALE));

function seatSpot(layout: Layout, { columns, radius, across, down }: Seating, place: number): Point {
  const top = (heightOf(layout) - SEATS_HEIGHT) / 2;
  return [
    SEATS_X + ((place % columns) - (columns - 1) / 2) * across,
    top + 58 + radius + Math.floor(place / columns) * down,
  ];
}

function drawRoom(pen: Pen, layout: Layout, seating: Seating): void {
  const height = heightOf(layout);
  pen.fillStyle = INK;
  pen.fillRect(0, 0, WIDTH, height);
  for (let place = 0; place < seating.seats; place++) {
    drawDisc(pen, ...seatSpot(layout, seating, place), seating.radius - 3, { fill: '#2f4062', stroke: `${WHITE}44` });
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

function seatParts(layout: Layout, seating: Seating, { seats }: Race): Part[] {
  return seats.map(({ token }, place) => tokenPart(token, seatSpot(layout, seating, place), seating.radius));
}

export function lobbyPicture(t: Catalogue, race: Race): Picture {
  const layout = LAYOUTS[race.board];
  const seating = race.isParty ? PARTY : TABLE;
  const position = positionOf(race);
  return {
    width: WIDTH,
    height: heightOf(layout),
    alt: altText(t, position),
    text: () => textBoard(t, position),
    backdrop: {
      key: `chutes lobby ${race.board} ${seating.seats}`,
      draw: (pen) => drawRoom(pen, layout, seating),
    },
    draw: inParts(() => [goalPart(t, layout), ...seatParts(layout, seating, race)]),
  };
}
