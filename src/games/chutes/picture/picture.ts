// What moves: the pieces, the trail of the last move and the spinner's needle.

import type { Catalogue } from '../../../language/catalogues.ts';
import { drawDisc, drawLabel, drawPath, paint } from '../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import type { Move, Race } from '../rules/state.ts';
import { START, squaresFrom } from '../rules/track.ts';
import { drawBackdrop, drawNumber, drawStartLabel } from './backdrop.ts';
import {
  GOLD,
  INK,
  LAYOUTS,
  type Layout,
  MARGIN,
  polar,
  SPINNER_RADIUS,
  START_PAD,
  spinnerAngle,
  spotOf,
  WHITE,
  WIDTH,
} from './layout.ts';
import { drawPieces, drawToken } from './pieces.ts';
import { type Position, positionOf } from './position.ts';
import { routeOf } from './routes.ts';
import { altText, textBoard } from './text-board.ts';
import { TOKENS } from './tokens.ts';

/** Between the start pad and the spinner. */
const READOUT_WIDTH = 204;

/** Arcs over to the next square, or round to the right where the track turns upwards. */
function drawHops(pen: Pen, layout: Layout, squares: number[], color: string): void {
  const spots = squares.filter((square) => square !== START).map((square) => spotOf(layout, square));
  pen.beginPath();
  for (const [index, [x, y]] of spots.entries()) {
    const before = spots[index - 1];
    if (!before) pen.moveTo(x, y);
    else if (before[1] === y) pen.quadraticCurveTo((before[0] + x) / 2, y - layout.pieceRadius * 1.2, x, y);
    else pen.quadraticCurveTo(x + 30, (before[1] + y) / 2, x, y);
  }
  paint(pen, { stroke: color, lineWidth: 4 });
}

/** A ring where the piece stood, a dot on each square it hopped, and dots along the ladder or chute it took. */
export function drawTrail(pen: Pen, layout: Layout, { token, from, spin, to }: Move): void {
  const { color } = TOKENS[token];
  const landed = from + spin;
  drawHops(pen, layout, squaresFrom(from, spin + 1), color);
  if (from !== START) drawDisc(pen, ...spotOf(layout, from), 10, { fill: WHITE, stroke: color, lineWidth: 4 });
  if (to !== landed) {
    for (const point of routeOf(layout, [landed, to]).footprints) {
      drawDisc(pen, ...point, 5, { fill: WHITE, stroke: INK });
    }
  }
  for (const square of squaresFrom(from + 1, spin)) {
    drawDisc(pen, ...spotOf(layout, square), 8, { fill: color, stroke: WHITE, lineWidth: 2.5 });
  }
}

function drawNeedle(pen: Pen, { spinner }: Layout, spin: number | undefined): void {
  // Before the first spin it rests on the line between 6 and 1.
  const angle = spin === undefined ? -Math.PI / 2 : spinnerAngle(spin);
  if (spin !== undefined) {
    const at = polar(spinner, angle, SPINNER_RADIUS - 11);
    drawDisc(pen, ...at, 16, { fill: INK, stroke: WHITE, lineWidth: 2.5 });
    drawLabel(pen, String(spin), ...at, { size: 25, color: WHITE });
  }
  const outline = [polar(spinner, angle, 31), polar(spinner, angle + 1.9, 10), polar(spinner, angle + Math.PI, 15)];
  drawPath(pen, [...outline, polar(spinner, angle - 1.9, 10)], { fill: INK });
  drawDisc(pen, ...spinner, 4, { fill: WHITE });
}

function caption(t: Catalogue, { spin, trail, winner }: Position): string {
  if (winner) return t.chutes.drawn.finished();
  if (spin?.isTooFar) return t.chutes.drawn.tooFar();
  if (!trail || trail.to === trail.from + trail.spin) return '';
  return t.chutes.drawn[trail.to > trail.from + trail.spin ? 'up' : 'down']({ square: trail.to });
}

function drawReadout(t: Catalogue, pen: Pen, layout: Layout, position: Position): void {
  const x = MARGIN + START_PAD.width + 108;
  const y = layout.spinner[1];
  if (!position.spin) {
    drawLabel(pen, t.chutes.drawn.raceTo(), x, y - 24, { size: 26, color: WHITE, maxWidth: READOUT_WIDTH });
    drawLabel(pen, String(position.track.lastSquare), x, y + 18, { size: 50, color: GOLD });
    return;
  }
  const words = caption(t, position);
  const rowY = words ? y - 17 : y;
  drawToken(pen, position.spin.token, [x - 62, rowY], 24);
  drawLabel(pen, t.chutes.drawn.spun({ spin: position.spin.value }), x - 28, rowY - 2, {
    size: 36,
    color: WHITE,
    align: 'left',
    maxWidth: READOUT_WIDTH / 2 + 28,
  });
  if (words) drawLabel(pen, words, x, y + 31, { size: 28, color: GOLD, maxWidth: READOUT_WIDTH });
}

function drawPosition(t: Catalogue, pen: Pen, layout: Layout, position: Position): void {
  drawStartLabel(t, pen, layout);
  if (position.trail) drawTrail(pen, layout, position.trail);
  const finish = spotOf(layout, position.track.lastSquare);
  if (position.winner) {
    const rays = squaresFrom(0, 24).map((ray) =>
      polar(finish, (ray * Math.PI) / 12, layout.pieceRadius + (ray % 2 ? 2 : 11)),
    );
    drawPath(pen, [...rays, ...rays.slice(0, 2)], { fill: WHITE, stroke: INK });
  }
  drawPieces(pen, layout, position.pieces);
  if (position.winner) drawNumber(pen, layout, position.track.lastSquare);
  drawNeedle(pen, layout, position.spin?.value);
  drawReadout(t, pen, layout, position);
}

export function boardPicture(t: Catalogue, race: Race): Picture {
  const layout = LAYOUTS[race.board];
  const position = positionOf(race);
  return {
    width: WIDTH,
    height: layout.height,
    alt: altText(t, position),
    text: () => textBoard(t, position),
    backdrop: { key: `chutes ${race.board}`, draw: (pen) => drawBackdrop(pen, layout) },
    draw: (pen) => drawPosition(t, pen, layout, position),
  };
}
