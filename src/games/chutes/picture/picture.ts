// The picture of a turn-based game: the pieces, the last move's trail, and the tray under the squares with its spinner.
// The tray's parts have few forms, so each has a key and is cached.
import type { Catalogue } from '../../../language/catalogues.ts';
import { drawLabel, drawPath, polar } from '../../../pictures/kit.ts';
import { inParts, type Part } from '../../../pictures/parts.ts';
import type { Box, Picture } from '../../../pictures/picture.ts';
import type { ChutesTable } from '../rules/state.ts';
import { squaresFrom } from '../rules/track.ts';
import { drawBackdrop, drawNumber } from './backdrop.ts';
import {
  boxAround,
  GOLD,
  INK,
  LAYOUTS,
  type Layout,
  MARGIN,
  numberBox,
  START_PAD,
  spotOf,
  WHITE,
  WIDTH,
} from './layout.ts';
import { needle } from './needle.ts';
import { drawToken, pieceParts, trailParts } from './pieces.ts';
import { type Position, positionOf } from './position.ts';
import { altText, textBoard } from './text-board.ts';

/** Between the start pad and the spinner. */
const READOUT = { x: MARGIN + START_PAD.width + 108, width: 204 };

/** Text is not part of the backdrop, which would otherwise be cached once for each language. */
function startLabel(t: Catalogue, { trayTop }: Layout): Part {
  const words = t.chutes.drawn.start();
  const style = { size: 21, color: GOLD, align: 'left', maxWidth: START_PAD.width - 24 } as const;
  return {
    key: `start ${words}`,
    box: { x: MARGIN, y: trayTop + 18, width: START_PAD.width, height: 34 },
    draw: (pen) => drawLabel(pen, words, MARGIN + 12, trayTop + 36, style),
  };
}

function readoutBox({ spinner }: Layout): Box {
  return { x: READOUT.x - READOUT.width / 2 - 4, y: spinner[1] - 50, width: READOUT.width + 8, height: 100 };
}

function goalReadout(t: Catalogue, layout: Layout): Part {
  const [words, y] = [t.chutes.drawn.raceTo(), layout.spinner[1]];
  return {
    key: `goal ${words}`,
    box: readoutBox(layout),
    draw(pen) {
      drawLabel(pen, words, READOUT.x, y - 24, { size: 26, color: WHITE, maxWidth: READOUT.width });
      drawLabel(pen, String(layout.track.lastSquare), READOUT.x, y + 18, { size: 50, color: GOLD });
    },
  };
}

function captionOf(t: Catalogue, { spin, trail, winner }: Position): string {
  if (winner) return t.chutes.drawn.finished();
  if (spin?.isTooFar) return t.chutes.drawn.tooFar();
  if (!trail || trail.to === trail.from + trail.spin) return '';
  return t.chutes.drawn[trail.to > trail.from + trail.spin ? 'up' : 'down']({ square: trail.to });
}

function readout(t: Catalogue, layout: Layout, position: Position): Part {
  const { spin } = position;
  if (!spin) return goalReadout(t, layout);
  const [spun, caption] = [t.chutes.drawn.spun({ spin: spin.value }), captionOf(t, position)];
  const [{ x, width }, y] = [READOUT, layout.spinner[1]];
  const rowY = caption ? y - 17 : y;
  return {
    key: `readout ${spin.token} ${spun}\n${caption}`,
    box: readoutBox(layout),
    draw(pen) {
      drawToken(pen, spin.token, [x - 62, rowY], 24);
      drawLabel(pen, spun, x - 28, rowY - 2, { size: 36, color: WHITE, align: 'left', maxWidth: width / 2 + 28 });
      if (caption) drawLabel(pen, caption, x, y + 31, { size: 28, color: GOLD, maxWidth: width });
    },
  };
}

function trayParts(t: Catalogue, layout: Layout, position: Position): Part[] {
  return [startLabel(t, layout), needle(layout, position.spin?.value), readout(t, layout, position)];
}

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
    // A text board never asks for it.
    get alt() {
      return altText(t, position);
    },
    text: () => textBoard(t, position),
    backdrop: { key: `chutes ${table.board}`, draw: (pen) => drawBackdrop(pen, layout) },
    draw: inParts(() => positionParts(t, layout, position)),
  };
}
