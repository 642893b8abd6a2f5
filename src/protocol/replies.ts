// The server's replies, as the protocol's lines.
import { OFF_MAP, pointOf, WALL } from '../games/dungeon/rules/grid.ts';
import { escapees, goldNeeded, hasTimeRunOut, isProgram, phaseOf } from '../games/dungeon/rules/queries.ts';
import { type KnownRaid, lookRows, mapRows } from '../games/dungeon/rules/sight.ts';
import type { Raid, Raider, RaiderRef, Refusal } from '../games/dungeon/rules/state.ts';
import { creatureOf } from '../games/dungeon/view/words.ts';
import { isPerson } from '../games/player.ts';
import { counted, tidy } from '../games/words.ts';
import { english } from '../language/catalogues.ts';
import { closing, FAIL, GAME_OVER, NOTHING_HERE, SUCCESS, VIEW_SIDE, WELCOME } from './wire.ts';

function block(rows: string[]): string {
  return `${rows.join('\n')}\n\n`;
}

/** The original client takes any line of this length for a row of the view, so other replies are padded. */
function isRowSized(line: string): boolean {
  return line.length === VIEW_SIDE;
}

function position(raid: KnownRaid, cell: number = OFF_MAP): string {
  return cell === OFF_MAP ? 'none' : pointOf(raid, cell).join(' ');
}

/** The replies that change nothing. */
export const QUERY_REPLIES = {
  HELLO: (raid, raider) => `GOLD: ${goldNeeded(raid, raider)}\n`,
  WIN: (raid) => `Win: ${raid.target}\n`,
  LOOK: (raid, raider) => block(lookRows(raid, raider)),
  ID: (_raid, { seat }) => `${isRowSized(String(seat)) ? '0' : ''}${seat}\n`,
  MAP: (raid) => block(mapRows(raid).map((row) => (isRowSized(row) ? row + WALL : row))),
  POS: (raid, { at }) => `POS: ${position(raid, at)}\n`,
  MONSTER: (raid) => `MONSTER: ${position(raid, raid.monster?.at)}\n`,
} satisfies Record<string, (raid: KnownRaid, raider: Raider) => string>;

/** The reply to a `MOVE` or a `PICKUP` that has been played, from what the raider had before it. */
export function actionReply(
  action: 'move' | 'pickup',
  before: Partial<Pick<Raider, 'at' | 'gold'>>,
  raid: KnownRaid,
  raider: Raider,
): string {
  if (action === 'move') return raider.at === before.at ? FAIL : QUERY_REPLIES.LOOK(raid, raider) + SUCCESS;
  if (raider.gold <= (before.gold ?? 0)) return NOTHING_HERE;
  return `${QUERY_REPLIES.HELLO(raid, raider)}SUCCESS, GOLD COINS: ${raider.gold}\n`;
}

/** Without its colons, no name can pass for "GOLD: " or "Win: ". */
function lineSafe(name: string): string {
  return tidy(name.replaceAll(':', ' '));
}

function personName({ id, name }: RaiderRef['player']): string {
  return isPerson(id) ? lineSafe(name) || 'Nameless' : 'Someone';
}

export function protocolName(raider: Raider): string {
  const { owner, player, seat } = raider;
  if (raider.bot) return `${creatureOf(english, raider)} bot`;
  if (!isProgram(raider)) return personName(player);
  const [name, program] = [lineSafe(player.name), owner ? `${personName(owner)}'s bot` : `Player ${seat}`];
  return name ? `${name} (${program})` : program;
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
