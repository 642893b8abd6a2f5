// A move in motion: the spinner turns, the piece hops square by square, and then it climbs or slides.
import { drawEmoji, drawLabel, drawRoundRect, type Point } from '../../../pictures/kit.ts';
import { drawParts } from '../../../pictures/parts.ts';
import type { Pen } from '../../../pictures/picture.ts';
import {
  type Animation,
  between,
  type Changing,
  type Cue,
  easeOut,
  isSeatKey,
  type Moment,
  progress,
  scaledTo,
  winnersAt,
} from '../../animation.ts';
import type { SeatPart } from '../../recording.ts';
import type { Token } from '../rules/state.ts';
import { overshoots, START, squaresFrom, type TrackId } from '../rules/track.ts';
import { drawBackdrop } from './backdrop.ts';
import {
  GOLD,
  INK,
  LAYOUTS,
  type Layout,
  MARGIN,
  START_PAD,
  spotOf,
  WAITING_SPOTS,
  WHITE,
  WIDTH,
  waitingSpot,
} from './layout.ts';
import { drawNeedle, needle, needleAngle } from './needle.ts';
import { drawStacks, drawToken, pieceParts } from './pieces.ts';
import type { Piece } from './position.ts';
import { routeOf } from './routes.ts';

export interface TablePart {
  board: TrackId;
  isParty: boolean;
  /** The index of the seat, where there are turns. */
  onTurn?: number;
}
export type PiecePart = SeatPart<[token: Token, square: number, spins: number, lastSpin: number]>;

const SPIN_MS = 500;
const HOP_MS = 130;
const JUMP_MS = 600;
const LONGEST_MS = SPIN_MS + 6 * HOP_MS + JUMP_MS;
const SPINNER_TURNS = 3;
const MOST_WINNERS_DRAWN = 3;

interface Move {
  token: Token;
  spin: number;
  /** The square that it left, and each that it hops to. */
  squares: number[];
  /** After any ladder or chute. */
  to: number;
  hopsEndMs: number;
  endMs: number;
  ageMs: number;
}

function layoutAt(moment: Moment): Layout {
  return LAYOUTS[moment.part<TablePart>('table')?.value.board ?? 'quick'];
}

function moveOf({ track }: Layout, { value, before, ageMs }: Changing<PiecePart>): Move | undefined {
  const [, , , token, to, spins, spin] = value;
  // A game that begins with a spin has no snapshot from before it.
  const [, , , , from = START, spinsBefore = 0] = before ?? [];
  if (spins !== spinsBefore + 1 || spin === 0) return undefined;
  const squares = squaresFrom(from, overshoots(track, from, spin) ? 1 : spin + 1);
  const hopsEndMs = SPIN_MS + (squares.length - 1) * HOP_MS;
  return { token, spin, squares, to, hopsEndMs, endMs: hopsEndMs + (squares.at(-1) === to ? 0 : JUMP_MS), ageMs };
}

function pointOf(layout: Layout, { squares, to, hopsEndMs, ageMs }: Move): Point {
  const spot = (square = to): Point => (square === START ? waitingSpot(layout, 0) : spotOf(layout, square));
  if (ageMs >= hopsEndMs) {
    const { points } = routeOf(layout, [squares.at(-1) ?? to, to]);
    return points[Math.floor(progress(ageMs - hopsEndMs, JUMP_MS) * (points.length - 1))] ?? spot();
  }
  const hops = (ageMs - SPIN_MS) / HOP_MS;
  const [x, y] = between(spot(squares[Math.floor(hops)]), spot(squares[Math.floor(hops) + 1]), hops % 1);
  return [x, y - Math.sin((hops % 1) * Math.PI) * layout.pieceRadius];
}

/** At a party everyone spins at once, so the spinner turns but shows no one number. */
function drawSpinner(pen: Pen, layout: Layout, moves: Move[], isParty: boolean): void {
  const [latest] = moves.filter(({ ageMs }) => ageMs < Infinity).toSorted((a, b) => a.ageMs - b.ageMs);
  const spin = isParty ? undefined : latest?.spin;
  const turnsLeft = SPINNER_TURNS * (1 - easeOut(progress(latest?.ageMs ?? Infinity, SPIN_MS)));
  if (turnsLeft > 0) drawNeedle(pen, layout, needleAngle(spin) - turnsLeft * 2 * Math.PI);
  else needle(layout, spin).draw(pen);
  if (!latest || isParty) return;
  const [x, y] = [MARGIN + START_PAD.width + 66, layout.spinner[1]];
  drawToken(pen, latest.token, [x, y], 32);
  if (turnsLeft === 0) drawLabel(pen, String(spin), x + 76, y, { size: 76, color: GOLD });
}

function drawParty(pen: Pen, layout: Layout, pieces: Piece[]): void {
  drawStacks(pen, layout, pieces);
  const waiting = pieces.filter(({ square }) => square === START);
  if (waiting.length <= WAITING_SPOTS) drawParts(pen, pieceParts(layout, waiting));
  else
    drawLabel(pen, `×${waiting.length}`, MARGIN + START_PAD.width / 2, layout.spinner[1], { size: 64, color: WHITE });
}

/** On the start pad, which is empty by then. */
function drawWinners(pen: Pen, layout: Layout, moment: Moment): void {
  const winners = winnersAt<PiecePart>(moment, LONGEST_MS);
  if (winners.length === 0) return;
  const y = layout.spinner[1];
  drawRoundRect(pen, { x: MARGIN, y: y - START_PAD.height / 2, ...START_PAD }, 14, {
    fill: INK,
    stroke: GOLD,
    lineWidth: 6,
  });
  drawEmoji(pen, '🏆', MARGIN + 52, y, 76);
  if (winners.length > MOST_WINNERS_DRAWN)
    drawLabel(pen, `×${winners.length}`, MARGIN + 190, y, { size: 64, color: GOLD });
  else
    for (const [index, [, { value }]] of winners.entries())
      drawToken(pen, value[3], [MARGIN + 130 + index * 62, y], 34);
}

function drawPieces(pen: Pen, moment: Moment): void {
  const layout = layoutAt(moment);
  const { isParty = false, onTurn } = moment.part<TablePart>('table')?.value ?? {};
  const seats = moment.seats<PiecePart>().filter(([, { value }]) => value[2] !== null);
  const moves = seats.map(([, seat]) => moveOf(layout, seat));
  const isAnyMoving = moves.some((move) => move && move.ageMs < move.endMs);
  const resting: Piece[] = [];
  const moving: Move[] = [];
  for (const [index, [key, { value }]] of seats.entries()) {
    const [move, [, , , token, square]] = [moves[index], value];
    const isWaiting = move && move.ageMs < SPIN_MS;
    const isOnTurn = !isAnyMoving && key === String(onTurn);
    if (move && !isWaiting && move.ageMs < move.endMs) moving.push(move);
    else resting.push({ token, square: isWaiting ? (move.squares[0] ?? START) : square, isOnTurn, isLifted: false });
  }
  if (isParty) drawParty(pen, layout, resting);
  else drawParts(pen, pieceParts(layout, resting));
  drawSpinner(
    pen,
    layout,
    moves.filter((move) => move !== undefined),
    isParty,
  );
  drawWinners(pen, layout, moment);
  for (const move of moving)
    drawToken(pen, move.token, pointOf(layout, move), layout.pieceRadius * (isParty ? 0.8 : 1.1));
}

function cuesOf(key: string, moment: Moment): Cue[] {
  const seat = isSeatKey(key) ? moment.part<PiecePart>(key) : undefined;
  const move = seat && moveOf(layoutAt(moment), seat);
  if (!move) return [];
  const { squares, to, hopsEndMs } = move;
  const landed = squares.at(-1) ?? to;
  return [
    { sound: 'spinner' },
    ...squares.slice(1).map((_, hop): Cue => ({ sound: 'hop', afterMs: SPIN_MS + (hop + 1) * HOP_MS, pitch: hop / 5 })),
    ...(landed === to ? [] : [{ sound: to > landed ? 'ladder' : 'chute', afterMs: hopsEndMs } as const]),
  ];
}

export const chutesAnimation: Animation = {
  longestMs: LONGEST_MS + 200,
  suspenseMs: SPIN_MS + 6 * HOP_MS,
  sizeOf: (moment) => ({ width: WIDTH, height: layoutAt(moment).height }),
  draw({ pen, drawCached }, moment) {
    const layout = layoutAt(moment);
    drawCached(layout.track.id, (copy) => scaledTo(WIDTH, copy, () => drawBackdrop(copy, layout)));
    scaledTo(WIDTH, pen, () => drawPieces(pen, moment));
  },
  cuesOf,
};
