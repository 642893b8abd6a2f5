// The board without a picture. It is 30 characters wide, to fit a phone.
import { codeBlock } from '../../words.ts';
import { BOARDS, type Board, COLUMNS, type Jump, placeOf, START, squaresFrom } from '../rules/board.ts';
import { TOKENS } from '../rules/tokens.ts';
import { showSquare } from '../view/words.ts';
import { type Piece, type Position, piecesBySquare } from './position.ts';

function listJumps(jumps: readonly Jump[]): string {
  return jumps.map(([from, to]) => `${from}→${to}`).join(', ');
}

function emptyBoard(board: Board): { rows: string[][]; key: string } {
  const rows = Array.from({ length: board.lastSquare / COLUMNS }, (): string[] => []);
  for (const square of squaresFrom(1, board.lastSquare)) {
    const to = board.jumps.get(square) ?? square;
    const mark = ['v', ' ', '^'][Math.sign(to - square) + 1];
    setCell(rows, square, `${String(square).padStart(2)}${mark}`.slice(0, 3));
  }
  return { rows, key: `\`^\` Ladders: ${listJumps(board.ladders)}\n\`v\` Chutes: ${listJumps(board.chutes)}` };
}

function setCell(rows: string[][], square: number, cell: string): void {
  const { row, column } = placeOf(square);
  const cells = rows[rows.length - 1 - row];
  if (cells) cells[column] = cell;
}

const EMPTY_BOARDS = { quick: emptyBoard(BOARDS.quick), classic: emptyBoard(BOARDS.classic) };

/** A piece shows as its token's initial, in round brackets while lifted; a crowd shows as its size. */
function marker(crowd: readonly Piece[]): string {
  const [piece] = crowd;
  const sign = piece && crowd.length === 1 ? TOKENS[piece.token].name.charAt(0) : crowd.length;
  return crowd.some(({ isLifted }) => isLifted) ? `(${sign})` : `[${sign}]`;
}

export function textBoard({ board, pieces }: Position): string {
  const empty = EMPTY_BOARDS[board.id];
  const rows = empty.rows.map((cells) => [...cells]);
  const legend: string[] = [];
  for (const [square, crowd] of piecesBySquare(pieces)) {
    const tokens = crowd.map(({ token, isLifted }) => `${TOKENS[token].emoji}${isLifted ? ' (lifted)' : ''}`).join(' ');
    if (square !== START) setCell(rows, square, marker(crowd));
    legend.push(`${square === START ? '' : `\`${marker(crowd)}\` `}${tokens} ${showSquare(square)}`);
  }
  return `${codeBlock(rows.map((cells) => cells.join('')))}\n${legend.join(' · ')}\n${empty.key}`;
}

export function altText({ board, pieces, spin }: Position): string {
  const places = pieces.map(
    ({ token, square, isLifted }) => ` ${TOKENS[token].name} is ${showSquare(square)}${isLifted ? ', lifted' : ''}.`,
  );
  const spinner = spin ? ` The spinner shows ${spin.value}.` : '';
  return `A Chutes and Ladders board of ${board.lastSquare} squares.${places.join('')}${spinner}`;
}
