// The trail of a move: a ring where the piece stood, a dot on each square it hopped, and dots along its ladder or chute.

import { drawDisc, paint } from '../../../pictures/kit.ts';
import type { Part } from '../../../pictures/parts.ts';
import type { Pen } from '../../../pictures/picture.ts';
import type { Move } from '../rules/state.ts';
import { START, squaresFrom } from '../rules/track.ts';
import { boxAround, INK, type Layout, type Point, spotOf, WHITE } from './layout.ts';
import { routeOf } from './routes.ts';
import { TOKENS } from './tokens.ts';

/** How far the arcs between squares, and the dots along a ladder or chute, extend from their centres. */
const REACH_PX = { hop: 18, dot: 7 };

/** Arcs over to the next square, or round to the right where the track turns upwards. */
function drawArcs(pen: Pen, layout: Layout, spots: readonly Point[], color: string): void {
  pen.beginPath();
  for (const [index, [x, y]] of spots.entries()) {
    const before = spots[index - 1];
    if (!before) pen.moveTo(x, y);
    else if (before[1] === y) pen.quadraticCurveTo((before[0] + x) / 2, y - layout.pieceRadius * 1.2, x, y);
    else pen.quadraticCurveTo(x + 30, (before[1] + y) / 2, x, y);
  }
  paint(pen, { stroke: color, lineWidth: 4 });
}

function hopsPart(layout: Layout, { token, from, spin }: Move): Part {
  const { color } = TOKENS[token];
  const hopped = squaresFrom(from + 1, spin).map((square) => spotOf(layout, square));
  const spots = from === START ? hopped : [spotOf(layout, from), ...hopped];
  return {
    box: boxAround(spots, REACH_PX.hop),
    draw(pen) {
      drawArcs(pen, layout, spots, color);
      if (from !== START) drawDisc(pen, ...spotOf(layout, from), 10, { fill: WHITE, stroke: color, lineWidth: 4 });
      for (const spot of hopped) drawDisc(pen, ...spot, 8, { fill: color, stroke: WHITE, lineWidth: 2.5 });
    },
  };
}

function trailDotsPart(trailDots: readonly Point[]): Part {
  return {
    box: boxAround(trailDots, REACH_PX.dot),
    draw(pen) {
      for (const point of trailDots) drawDisc(pen, ...point, 5, { fill: WHITE, stroke: INK });
    },
  };
}

export function trailParts(layout: Layout, move: Move): Part[] {
  const landed = move.from + move.spin;
  const hops = hopsPart(layout, move);
  return move.to === landed ? [hops] : [trailDotsPart(routeOf(layout, [landed, move.to]).trailDots), hops];
}
