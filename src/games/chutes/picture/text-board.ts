// The board without a picture. It is 30 characters wide, to fit a phone.
import type { Catalogue } from '../../../language/catalogues.ts';
import { HEAT_SEATS } from '../../crowd.ts';
import { codeBlock } from '../../words.ts';
import { COLUMNS, type Jump, rowAndColumnOf, START, squaresFrom, TRACKS, type Track } from '../rules/track.ts';
import { piecesBySquare } from './pieces.ts';
import type { Piece, Position } from './position.ts';
import { TOKENS } from './tokens.ts';

function listJumps(jumps: readonly Jump[]): string[] {
  return jumps.map(([from, to]) => `${from}→${to}`);
}

function emptyTrack(track: Track): { rows: string[][]; ladders: string[]; chutes: string[] } {
  const rows = Array.from({ length: track.lastSquare / COLUMNS }, (): string[] => []);
  for (const square of squaresFrom(1, track.lastSquare)) {
    const to = track.jumps.get(square) ?? square;
    const mark = ['v', ' ', '^'][Math.sign(to - square) + 1];
    setCell(rows, square, `${String(square).padStart(2)}${mark}`.slice(0, 3));
  }
  return { rows, ladders: listJumps(track.ladders), chutes: listJumps(track.chutes) };
}

function setCell(rows: string[][], square: number, cell: string): void {
  const { row, column } = rowAndColumnOf(square);
  const cells = rows[rows.length - 1 - row];
  if (cells) cells[column] = cell;
}

const EMPTY_TRACKS = { quick: emptyTrack(TRACKS.quick), classic: emptyTrack(TRACKS.classic) };

/** A piece shows as its token's letter, in round brackets while lifted. Several on a square show as a count. */
function marker(t: Catalogue, stack: readonly Piece[]): string {
  const [piece] = stack;
  const sign = piece && stack.length === 1 ? t.chutes.tokenLetter[piece.token]() : stack.length;
  return stack.some(({ isLifted }) => isLifted) ? `(${sign})` : `[${sign}]`;
}

function withJumps(t: Catalogue, track: Track, rows: readonly string[][], legend: readonly string[]): string {
  const words = t.chutes.textBoard;
  const empty = EMPTY_TRACKS[track.id];
  return [
    codeBlock(rows.map((cells) => cells.join(''))),
    legend.join(' · '),
    `-# \`^\` ${words.ladders({ list: t.list(empty.ladders) })}`,
    `-# \`v\` ${words.chutes({ list: t.list(empty.chutes) })}`,
  ].join('\n');
}

/** For a party. So many pieces would hide the squares' numbers, so they are only listed, leaders first. */
export function partyTextBoard(t: Catalogue, track: Track, pieces: readonly Piece[]): string {
  const showStack = (stack: Piece[]): string =>
    pieces.length > HEAT_SEATS ? `${stack.length}×` : stack.map(({ token }) => TOKENS[token].emoji).join('');
  const legend = [...piecesBySquare(pieces)]
    .sort(([a], [b]) => b - a)
    .slice(0, HEAT_SEATS)
    .map(([square, stack]) => `${showStack(stack)}\u00a0${square}`);
  return withJumps(t, track, EMPTY_TRACKS[track.id].rows, legend);
}

export function textBoard(t: Catalogue, { track, pieces }: Position): string {
  const words = t.chutes.textBoard;
  const rows = EMPTY_TRACKS[track.id].rows.map((cells) => [...cells]);
  const showPiece = ({ token, isLifted }: Piece): string =>
    isLifted ? words.lifted({ token: TOKENS[token].emoji }) : TOKENS[token].emoji;
  const legend: string[] = [];
  for (const [square, stack] of piecesBySquare(pieces)) {
    if (square !== START) setCell(rows, square, marker(t, stack));
    const sign = square === START ? '' : `\`${marker(t, stack)}\` `;
    legend.push(`${sign}${stack.map(showPiece).join(' ')} ${t.chutes.seat.square({ square })}`);
  }
  return withJumps(t, track, rows, legend);
}

export function altText(
  t: Catalogue,
  { track, pieces, spin }: Pick<Position, 'track' | 'pieces'> & Partial<Position>,
): string {
  const { alt, token: names } = t.chutes;
  return [
    alt.board({ squares: track.lastSquare }),
    ...pieces.map(({ token, square, isLifted }) =>
      alt[isLifted ? 'lifted' : 'piece']({ token: names[token](), square }),
    ),
    ...(spin ? [alt.spinner({ spin: spin.value })] : []),
  ].join(' ');
}
