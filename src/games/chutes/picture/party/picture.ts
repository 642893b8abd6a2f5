// A party under way: the track with every piece, and under it a card for each.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { drawDisc, drawLabel } from '../../../../pictures/kit.ts';
import { drawParts } from '../../../../pictures/parts.ts';
import type { Pen, Picture } from '../../../../pictures/picture.ts';
import type { Race, Racer } from '../../rules/state.ts';
import { START, type TrackId } from '../../rules/track.ts';
import { drawTrack } from '../backdrop.ts';
import { CELL_WIDTH, cornerOf, INK, LAYOUTS, type Layout, MARGIN, spotOf, WHITE, WIDTH } from '../layout.ts';
import { pieceParts } from '../pieces.ts';
import { type Piece, piecesBySquare } from '../position.ts';
import { altText, crowdedTextBoard } from '../text-board.ts';
import { trailParts } from '../trail.ts';
import { drawArrow, drawCards, fillBox, LANDING_COLORS } from './cards.ts';
import { type Card, cardsOf } from './outlook.ts';

interface Tray {
  height: number;
  rows: number;
}

/** Only two heights to a track, since each is a backdrop to keep. A phone shows the taller with a notice under it. */
const SMALL_TRAY: Tray = { height: 160, rows: 2 };
const LARGE_TRAYS: Record<TrackId, Tray> = { quick: { height: 316, rows: 5 }, classic: { height: 200, rows: 4 } };
const SMALL_TRAY_CARDS = 4;
const TRAY_GAP = 6;
/** More than this on one square are drawn as their number. */
const MOST_FACES: Record<TrackId, number> = { quick: 6, classic: 4 };

/** No piece ever rests where a ladder or chute begins, so there is room to say where it ends. */
function drawSignposts(pen: Pen, layout: Layout): void {
  const size = layout.numberSize + 1;
  for (const [from, to] of layout.track.jumps) {
    const landing = to > from ? 'ladder' : 'chute';
    const [left, top] = cornerOf(layout, from);
    const sign = { x: left + 3, y: top + layout.cellHeight - size - 7, width: CELL_WIDTH - 6, height: size + 4 };
    const y = sign.y + sign.height / 2;
    fillBox(pen, sign, LANDING_COLORS[landing]);
    drawArrow(pen, [sign.x + 10, y], 7, landing);
    drawLabel(pen, String(to), sign.x + 37, y, { size, color: WHITE });
  }
}

function drawCrowds(pen: Pen, layout: Layout, pieces: readonly Piece[]): void {
  for (const [square, crowd] of piecesBySquare(pieces)) {
    if (square === START) continue;
    if (crowd.length <= MOST_FACES[layout.track.id]) drawParts(pen, pieceParts(layout, crowd));
    else {
      const at = spotOf(layout, square);
      drawDisc(pen, ...at, layout.pieceRadius + 2, { fill: INK, stroke: WHITE });
      drawLabel(pen, `×${crowd.length}`, ...at, { size: layout.pieceRadius, color: WHITE });
    }
  }
}

export function piecesOf(seats: readonly Racer[]): Piece[] {
  return seats
    .filter((seat) => !seat.hasLeft)
    .map(({ token, square }) => ({ token, square, isOnTurn: false, isLifted: false }));
}

/** With few pieces there is room to show how each came. */
function drawTrails(pen: Pen, layout: Layout, cards: readonly Card[]): void {
  if (cards.length > SMALL_TRAY_CARDS) return;
  const moves = cards.flatMap(({ move, status }) => (move && move.to !== move.from && status !== 'left' ? move : []));
  const trails = moves.flatMap((move) => trailParts(layout, move));
  drawParts(pen, trails);
}

/** Of everyone, or of just the `seats` that a private look is about. */
export function partyPicture(t: Catalogue, race: Race, seats: readonly Racer[] = race.seats): Picture {
  const layout = LAYOUTS[race.board];
  const { track } = layout;
  const tray = seats.length <= SMALL_TRAY_CARDS ? SMALL_TRAY : LARGE_TRAYS[race.board];
  const trayBox = { x: MARGIN, y: layout.trayTop + TRAY_GAP, width: WIDTH - 2 * MARGIN, height: tray.height };
  const height = trayBox.y + tray.height + TRAY_GAP;
  const pieces = piecesOf(seats);
  return {
    width: WIDTH,
    height,
    alt: altText(t, { track, pieces }),
    text: () => crowdedTextBoard(t, track, pieces),
    backdrop: {
      key: `chutes party ${race.board}`,
      draw(pen) {
        fillBox(pen, { x: 0, y: 0, width: WIDTH, height }, INK);
        drawTrack(pen, layout);
        drawSignposts(pen, layout);
      },
    },
    draw(pen) {
      const cards = cardsOf(race, seats);
      drawTrails(pen, layout, cards);
      drawCrowds(pen, layout, pieces);
      drawCards(pen, track, trayBox, tray.rows, cards);
    },
  };
}
