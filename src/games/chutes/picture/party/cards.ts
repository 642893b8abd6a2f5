// A party's cards, one for each player: their token, their square, and where each of the next six spins would lead.
import { drawEmoji, drawLabel, drawPath, fillRect, type Point } from '../../../../pictures/kit.ts';
import type { Box, Pen } from '../../../../pictures/picture.ts';
import { placeIn } from '../../../placing.ts';
import { isAway } from '../../../table/seats.ts';
import { moveOf } from '../../rules/party/rounds.ts';
import { hasFinished, partyOrder } from '../../rules/party/standing.ts';
import type { ChutesSeat, ChutesTable, Move, Token } from '../../rules/state.ts';
import { overshoots, SPINS, squareAfter, TRACKS, type Track } from '../../rules/track.ts';
import { GOLD, INK, WHITE } from '../layout.ts';
import { TOKENS } from '../tokens.ts';

type Landing = 'plain' | 'ladder' | 'chute' | 'finish' | 'tooFar';

export function landingOf(track: Track, from: number, spin: number): Landing {
  if (overshoots(track, from, spin)) return 'tooFar';
  const to = squareAfter(track, from, spin);
  if (to === track.lastSquare) return 'finish';
  return to === from + spin ? 'plain' : to > from + spin ? 'ladder' : 'chute';
}

interface SpinOutcome {
  landing: Landing;
  to: number;
}

/** Where each spin from 1 to 6 would leave a piece. */
export function spinOutcomesFrom(track: Track, square: number): SpinOutcome[] {
  return SPINS.map((spin) => ({ landing: landingOf(track, square, spin), to: squareAfter(track, square, spin) }));
}

export interface Card {
  token: Token;
  square: number;
  status: 'choosing' | 'chosen' | 'away' | 'left' | 'finished';
  /** Once they have finished. */
  place: number | undefined;
  move: Move | undefined;
  outcomes: SpinOutcome[];
}

function statusOf(table: ChutesTable, seat: ChutesSeat): Card['status'] {
  if (seat.hasLeft) return 'left';
  if (isAway(seat)) return 'away';
  if (hasFinished(table, seat)) return 'finished';
  return seat.choice ? 'chosen' : 'choosing';
}

export function cardsOf(table: ChutesTable, seats: readonly ChutesSeat[]): Card[] {
  const order = partyOrder(table);
  return seats.map((seat) => ({
    token: seat.token,
    square: seat.square,
    status: statusOf(table, seat),
    place: hasFinished(table, seat) ? placeIn(order, seat) : undefined,
    move: moveOf(table, seat),
    outcomes: spinOutcomesFrom(TRACKS[table.board], seat.square),
  }));
}

export const LANDING_COLORS: Record<Landing, string> = {
  plain: '#c2cbdd',
  ladder: '#12863c',
  chute: '#d3223f',
  finish: GOLD,
  tooFar: '#55617a',
};
const CARD_COLORS: Record<Card['status'], string> = {
  choosing: WHITE,
  chosen: '#b4f0be',
  finished: GOLD,
  away: '#97a2b8',
  left: '#2f4062',
};
const GAP = 4;
/** A narrower cell shows only its colour and arrow. */
const NUMBERED_CELL_WIDTH = 40;

export function fillBox(pen: Pen, { x, y, width, height }: Box, color: string): void {
  fillRect(pen, color, x, y, width, height);
}

/** Points up for a ladder and down for a chute, so that neither needs its colour. */
export function drawArrow(pen: Pen, [x, y]: Point, size: number, landing: Landing): void {
  const rise = landing === 'chute' ? -size : size;
  const corners: Point[] = [
    [x, y - rise],
    [x + size, y + rise],
    [x - size, y + rise],
  ];
  drawPath(pen, corners, { fill: WHITE });
}

function drawOutcome(pen: Pen, cell: Box, { landing, to }: SpinOutcome): void {
  fillBox(pen, cell, LANDING_COLORS[landing]);
  const [x, y] = [cell.x + cell.width / 2, cell.y + cell.height / 2];
  const isJump = landing === 'ladder' || landing === 'chute';
  const size = Math.min(cell.height * 0.85, cell.width * 0.5);
  if (landing === 'finish') drawEmoji(pen, '🏁', x, y, Math.min(cell.width, cell.height) - 2);
  else if (cell.width < NUMBERED_CELL_WIDTH) {
    if (isJump) drawArrow(pen, [x, y], Math.min(cell.width, cell.height) * 0.33, landing);
  } else if (isJump) {
    drawArrow(pen, [x - size * 0.62, y], size * 0.25, landing);
    drawLabel(pen, String(to), x + size * 0.3, y, { size, color: WHITE });
  } else if (landing === 'plain') drawLabel(pen, String(to), x, y, { size, color: INK });
}

/** Short's three squares, a space, then Long's three. */
function drawOutcomes(pen: Pen, strip: Box, outcomes: readonly SpinOutcome[]): void {
  const space = strip.width * 0.08;
  const step = (strip.width - space + 1) / outcomes.length;
  for (const [index, prospect] of outcomes.entries()) {
    const x = strip.x + index * step + (index < outcomes.length / 2 ? 0 : space);
    drawOutcome(pen, { ...strip, x, width: step - 1.5 }, prospect);
  }
}

/** A tick once they have chosen, and until then their last spin. */
function drawStatus(pen: Pen, track: Track, { status, move }: Card, [x, y]: Point, size: number): void {
  if (status === 'chosen') drawEmoji(pen, '✅', x, y, size);
  else if (status === 'away') drawEmoji(pen, '💤', x, y, size);
  else if (move) {
    const landing = landingOf(track, move.from, move.spin);
    const color = landing === 'ladder' || landing === 'chute' ? LANDING_COLORS[landing] : LANDING_COLORS.tooFar;
    drawLabel(pen, landing === 'tooFar' ? '+0' : `+${move.spin}`, x, y, { size: size * 0.85, color });
  }
}

function drawCard(pen: Pen, track: Track, box: Box, card: Card): void {
  fillBox(pen, box, CARD_COLORS[card.status]);
  if (card.status === 'left') return;
  const stripHeight = card.place ? 0 : Math.round(box.height * 0.33);
  const headHeight = box.height - stripHeight - (card.place ? 0 : 3);
  const size = Math.min(headHeight - 2, box.width * 0.37);
  const y = box.y + headHeight / 2;
  drawEmoji(pen, TOKENS[card.token].emoji, box.x + 3 + size / 2, y, size);
  const label = card.place ? `#${card.place}` : String(card.square);
  drawLabel(pen, label, box.x + size * 1.15 + 2, y, { size: size * 0.8, color: INK, align: 'left' });
  if (card.place) return;
  fillBox(pen, { ...box, y: box.y + headHeight - 1, height: box.height - headHeight + 1 }, WHITE);
  const statusSize = Math.min(size * 0.8, box.width * 0.21);
  drawStatus(pen, track, card, [box.x + box.width - statusSize * 0.55 - 2, y], statusSize);
  drawOutcomes(pen, { x: box.x + 3, y: box.y + headHeight, width: box.width - 6, height: stripHeight }, card.outcomes);
}

/** Fills the tray with as few columns as its rows allow, so that a small party gets large cards. */
export function drawCards(pen: Pen, track: Track, tray: Box, mostRows: number, cards: readonly Card[]): void {
  const columns = Math.max(Math.min(2, cards.length), Math.ceil(cards.length / mostRows));
  const across = (tray.width + GAP) / columns;
  const down = (tray.height + GAP) / Math.ceil(cards.length / columns);
  for (const [index, card] of cards.entries()) {
    const [x, y] = [tray.x + (index % columns) * across, tray.y + Math.floor(index / columns) * down];
    drawCard(pen, track, { x, y, width: across - GAP, height: down - GAP }, card);
  }
}
