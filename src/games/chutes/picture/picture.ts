// A table's game under way: the track, with the pieces, the trail of the last move and the spinner's needle.

import type { Catalogue } from '../../../language/catalogues.ts';
import { drawPath } from '../../../pictures/kit.ts';
import { inParts, type Part } from '../../../pictures/parts.ts';
import type { Picture } from '../../../pictures/picture.ts';
import type { ChutesTable } from '../rules/state.ts';
import { squaresFrom } from '../rules/track.ts';
import { drawBackdrop, drawNumber } from './backdrop.ts';
import { boxAround, INK, LAYOUTS, type Layout, numberBox, polar, spotOf, WHITE, WIDTH } from './layout.ts';
import { pieceParts } from './pieces.ts';
import { type Position, positionOf } from './position.ts';
import { altText, textBoard } from './text-board.ts';
import { trailParts } from './trail.ts';
import { trayParts } from './tray.ts';

/** Rays behind the winner, and the last square's number back on top. */
function withWinnerRays(layout: Layout, pieces: readonly Part[]): Part[] {
  const { lastSquare } = layout.track;
  const rays = squaresFrom(0, 24).map((ray) =>
    polar(spotOf(layout, lastSquare), (ray * Math.PI) / 12, layout.pieceRadius + (ray % 2 ? 2 : 11)),
  );
  return [
    {
      box: boxAround(rays, 4),
      draw: (pen) => drawPath(pen, [...rays, ...rays.slice(0, 2)], { fill: WHITE, stroke: INK }),
    },
    ...pieces,
    { box: numberBox(layout, lastSquare), draw: (pen) => drawNumber(pen, layout, lastSquare) },
  ];
}

function positionParts(t: Catalogue, layout: Layout, position: Position): Part[] {
  const pieces = pieceParts(layout, position.pieces);
  return [
    ...(position.trail ? trailParts(layout, position.trail) : []),
    ...(position.winner ? withWinnerRays(layout, pieces) : pieces),
    ...trayParts(t, layout, position),
  ];
}

export function boardPicture(t: Catalogue, table: ChutesTable): Picture {
  const layout = LAYOUTS[table.board];
  const position = positionOf(table);
  return {
    width: WIDTH,
    height: layout.height,
    alt: altText(t, position),
    text: () => textBoard(t, position),
    backdrop: { key: `chutes ${table.board}`, draw: (pen) => drawBackdrop(pen, layout) },
    draw: inParts(() => positionParts(t, layout, position)),
  };
}
