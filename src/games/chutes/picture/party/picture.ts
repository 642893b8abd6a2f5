// A party under way: the track with every piece, and under it a card for each.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { drawLabel } from '../../../../pictures/kit.ts';
import { drawParts } from '../../../../pictures/parts.ts';
import type { Pen, Picture } from '../../../../pictures/picture.ts';
import { HEAT_SEATS } from '../../../crowd.ts';
import type { ChutesSeat, ChutesTable } from '../../rules/state.ts';
import type { TrackId } from '../../rules/track.ts';
import { drawTrack } from '../backdrop.ts';
import { CELL_WIDTH, cornerOf, INK, LAYOUTS, type Layout, MARGIN, WHITE, WIDTH } from '../layout.ts';
import { drawStacks, trailParts } from '../pieces.ts';
import type { Piece } from '../position.ts';
import { altText, partyTextBoard } from '../text-board.ts';
import { type Card, cardsOf, drawArrow, drawCards, fillBox, LANDING_COLORS } from './cards.ts';

interface Tray {
  height: number;
  rows: number;
}

/** Each track has only two tray heights, since each needs a cached backdrop. The taller still fits a phone. */
const SMALL_TRAY: Tray = { height: 160, rows: 2 };
const LARGE_TRAYS: Record<TrackId, Tray> = { quick: { height: 316, rows: 5 }, classic: { height: 200, rows: 4 } };
const SMALL_TRAY_CARDS = 4;
const TRAY_GAP = 6;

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

function piecesOf(seats: readonly ChutesSeat[]): Piece[] {
  return seats
    .filter((seat) => !seat.hasLeft)
    .map(({ token, square }) => ({ token, square, isOnTurn: false, isLifted: false }));
}

/** Trails are drawn only when there are few pieces. */
function drawTrails(pen: Pen, layout: Layout, cards: readonly Card[]): void {
  if (cards.length > SMALL_TRAY_CARDS) return;
  const moves = cards.flatMap(({ move, status }) => (move && move.to !== move.from && status !== 'left' ? move : []));
  const trails = moves.flatMap((move) => trailParts(layout, move));
  drawParts(pen, trails);
}

/** Shows every piece, or only the given `seats` for a private panel. A large party's board has no cards. */
export function partyPicture(t: Catalogue, table: ChutesTable, seats: readonly ChutesSeat[] = table.seats): Picture {
  const layout = LAYOUTS[table.board];
  const { track } = layout;
  const hasCards = seats.length <= HEAT_SEATS;
  const tray = seats.length <= SMALL_TRAY_CARDS ? SMALL_TRAY : LARGE_TRAYS[table.board];
  const trayBox = { x: MARGIN, y: layout.trayTop + TRAY_GAP, width: WIDTH - 2 * MARGIN, height: tray.height };
  const height = trayBox.y + (hasCards ? tray.height : 0) + TRAY_GAP;
  const pieces = piecesOf(seats);
  return {
    width: WIDTH,
    height,
    alt: altText(t, { track, pieces: hasCards ? pieces : [] }),
    text: () => partyTextBoard(t, track, pieces),
    backdrop: {
      key: `chutes party ${table.board}`,
      draw(pen) {
        fillBox(pen, { x: 0, y: 0, width: WIDTH, height }, INK);
        drawTrack(pen, layout);
        drawSignposts(pen, layout);
      },
    },
    draw(pen) {
      const cards = hasCards ? cardsOf(table, seats) : [];
      drawTrails(pen, layout, cards);
      drawStacks(pen, layout, pieces, hasCards ? undefined : 1);
      if (hasCards) drawCards(pen, track, trayBox, tray.rows, cards);
    },
  };
}
