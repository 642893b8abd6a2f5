// The server's replies, as the protocol's lines.
import { WALL } from '../games/dungeon/rules/grid.ts';
import { escapees, goldNeeded, hasTimeRunOut, isProgram, phaseOf } from '../games/dungeon/rules/queries.ts';
import { type KnownRaid, lookRows, mapRows } from '../games/dungeon/rules/sight.ts';
import type { Raid, Raider, Refusal } from '../games/dungeon/rules/state.ts';
import { creatureOf } from '../games/dungeon/view/words.ts';
import { isPerson } from '../games/player.ts';
import { counted, tidy } from '../games/words.ts';
import { english } from '../language/catalogues.ts';
import { closing, GAME_OVER, VIEW_SIDE, WELCOME } from './wire.ts';

function block(rows: string[]): string {
  return `${rows.join('\n')}\n\n`;
}

/** The original client takes any line of this length for a row of the view, so other replies are padded. */
function isRowSized(line: string): boolean {
  return line.length === VIEW_SIDE;
}

/** The replies that change nothing. */
export const QUERY_REPLIES = {
  HELLO: (raid, raider) => `GOLD: ${goldNeeded(raid, raider)}\n`,
  WIN: (raid) => `Win: ${raid.target}\n`,
  LOOK: (raid, raider) => block(lookRows(raid, raider)),
  ID: (_raid, { seat }) => `${isRowSized(String(seat)) ? '0' : ''}${seat}\n`,
  MAP: (raid) => block(mapRows(raid).map((row) => (isRowSized(row) ? row + WALL : row))),
} satisfies Record<string, (raid: KnownRaid, raider: Raider) => string>;

export function pickedUp(raid: KnownRaid, raider: Raider): string {
  return `${QUERY_REPLIES.HELLO(raid, raider)}SUCCESS, GOLD COINS: ${raider.gold}\n`;
}

export function protocolName(raider: Raider): string {
  const { owner, player, seat } = raider;
  if (raider.bot) return `${creatureOf(english, raider)} bot`;
  if (isProgram(raider) && !owner) return `Player ${seat}`;
  const person = owner ?? player;
  // Without its colons, no name can pass for "GOLD: " or "Win: ".
  const name = isPerson(person.id) ? tidy(person.name.replaceAll(':', ' ')) || 'Nameless' : 'Someone';
  return owner ? `${name}'s bot` : name;
}

export function welcome(raid: KnownRaid, raider: Raider): string {
  const wait = phaseOf(raid) === 'lobby' ? ' Commands are answered once someone presses Start.' : '';
  return `${WELCOME}you are ${protocolName(raider)}, the ${creatureOf(english, raider)} on the board.${wait}\n`;
}

export function howItEnded(raid: Raid): string {
  const [winner] = escapees(raid);
  if (winner && raid.options.mode === 'race') return `${protocolName(winner)} has won the game`;
  return hasTimeRunOut(raid) ? 'time ran out' : 'the raid has ended';
}

export function gameOver(raid: Raid | undefined): string {
  return `${GAME_OVER}${raid ? howItEnded(raid) : 'the raid has ended'}.\n`;
}

export function noSeat(refusal: Refusal): string {
  if (refusal.why === 'full') return closing(`the dungeon is full, with ${counted(refusal.capacity, 'seat')} taken`);
  if (refusal.why === 'tooManyPrograms') return closing(`one person may bring at most ${refusal.limit} programs`);
  return closing('there is no seat for you in this raid');
}
