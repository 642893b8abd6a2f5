// A raid, put into the protocol's words.
import { WALL } from '../games/dungeon/rules/grid.ts';
import { lookRows, mapRows } from '../games/dungeon/rules/sight.ts';
import { escapees, goldNeeded, type Raid, type Raider, type Refusal } from '../games/dungeon/rules/state.ts';
import { tokenOf } from '../games/dungeon/rules/tokens.ts';
import { counted, tidy } from '../games/words.ts';
import { closing, GAME_OVER, VIEW_SIDE, WELCOME } from './wire.ts';

function block(rows: string[]): string {
  return `${rows.join('\n')}\n\n`;
}

/** Keeps any other line from being taken for a row of the view. */
function isRowSized(line: string): boolean {
  return line.length === VIEW_SIDE;
}

/** The replies that change nothing. */
export const READINGS = {
  HELLO: (raid, raider) => `GOLD: ${goldNeeded(raid, raider)}\n`,
  WIN: (raid) => `Win: ${raid.target}\n`,
  LOOK: (raid, raider) => block(lookRows(raid, raider)),
  ID: (_raid, { seat }) => `${isRowSized(String(seat)) ? '0' : ''}${seat}\n`,
  MAP: (raid) => block(mapRows(raid).map((row) => (isRowSized(row) ? row + WALL : row))),
} satisfies Record<string, (raid: Raid, raider: Raider) => string>;

export function pickedUp(raid: Raid, raider: Raider): string {
  return `${READINGS.HELLO(raid, raider)}SUCCESS, GOLD COINS: ${raider.gold}\n`;
}

export function nameOnWire({ kind, owner, player, seat }: Raider): string {
  if (kind === 'program' && !owner) return `Player ${seat}`;
  // Without its colons, no name can pass for "GOLD: " or "Win: ".
  const name = tidy((owner ?? player).name.replaceAll(':', ' ')) || 'Nameless';
  return owner ? `${name}'s bot` : name;
}

export function welcome(raid: Raid, raider: Raider): string {
  const wait = raid.phase === 'lobby' ? ' Commands are answered once someone presses Start.' : '';
  return `${WELCOME}you are ${nameOnWire(raider)}, the ${tokenOf(raider).creature} on the board.${wait}\n`;
}

export function howItEnded(raid: Raid): string {
  const [winner] = escapees(raid);
  if (winner && raid.options.mode === 'race') return `${nameOnWire(winner)} has won the game`;
  return raid.ending === 'timeUp' ? 'time ran out' : 'the raid has ended';
}

export function gameOver(raid: Raid | undefined): string {
  return `${GAME_OVER}${raid ? howItEnded(raid) : 'the raid has ended'}.\n`;
}

export function noSeat(refusal: Refusal): string {
  if (refusal.reason === 'full') return closing(`the dungeon is full, with ${counted(refusal.seats, 'seat')} taken`);
  if (refusal.reason === 'tooManyPrograms') return closing(`one person may bring at most ${refusal.limit} programs`);
  return closing('there is no seat for you in this raid');
}
