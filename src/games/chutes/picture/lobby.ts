// The lobby: the track in small, beside the seats. It is shorter than the track, to leave room for the lobby's buttons.
import type { Catalogue } from '../../../language/catalogues.ts';
import { drawDisc, drawLabel } from '../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { MAX_SEATS, type Race } from '../rules/state.ts';
import { drawTrack } from './backdrop.ts';
import { GOLD, INK, LAYOUTS, type Layout, MARGIN, type Point, WHITE, WIDTH } from './layout.ts';
import { drawToken } from './pieces.ts';
import { positionOf } from './position.ts';
import { altText, textBoard } from './text-board.ts';

const SCALE = 0.68;
const SEAT_RADIUS = 36;
const SEATS_X = (WIDTH * (1 + SCALE)) / 2 - 4;
const SEATS_HEIGHT = 300;

const heightOf = (layout: Layout): number => Math.max(SEATS_HEIGHT, Math.round((layout.trayTop + MARGIN) * SCALE));

function seatSpot(layout: Layout, place: number): Point {
  const top = (heightOf(layout) - SEATS_HEIGHT) / 2;
  return [SEATS_X + (place % 2 ? 44 : -44), top + 94 + Math.floor(place / 2) * 80];
}

function drawRoom(t: Catalogue, pen: Pen, layout: Layout): void {
  const height = heightOf(layout);
  pen.fillStyle = INK;
  pen.fillRect(0, 0, WIDTH, height);
  const goal = t.chutes.drawn.goal({ square: layout.track.lastSquare });
  drawLabel(pen, goal, SEATS_X, (height - SEATS_HEIGHT) / 2 + 30, { size: 30, color: GOLD });
  for (let place = 0; place < MAX_SEATS; place++) {
    drawDisc(pen, ...seatSpot(layout, place), SEAT_RADIUS - 3, { fill: '#2f4062', stroke: `${WHITE}44` });
  }
  pen.translate(0, (height - (layout.trayTop + MARGIN) * SCALE) / 2);
  pen.scale(SCALE, SCALE);
  drawTrack(pen, layout);
}

export function lobbyPicture(t: Catalogue, race: Race): Picture {
  const layout = LAYOUTS[race.board];
  const position = positionOf(race);
  return {
    width: WIDTH,
    height: heightOf(layout),
    alt: altText(t, position),
    text: () => textBoard(t, position),
    backdrop: { key: `chutes lobby ${race.board} ${t.language}`, draw: (pen) => drawRoom(t, pen, layout) },
    draw(pen) {
      for (const [place, { token }] of race.seats.entries())
        drawToken(pen, token, seatSpot(layout, place), SEAT_RADIUS);
    },
  };
}
