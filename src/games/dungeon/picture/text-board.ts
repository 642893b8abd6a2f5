// A raid without its picture: the alt text, and the map in a code block.
import type { Catalogue } from '../../../language/catalogues.ts';
import { codeBlock } from '../../words.ts';
import { COIN, cellsOf, type Direction, EXIT, FLOOR, type Grid, pointOf, UNSEEN } from '../rules/grid.ts';
import { inside } from '../rules/queries.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import { lobbyScene, monsterSeen, pathOf, runOf, topEscapee } from './scene.ts';
import { isWithin, type Window, windowOn } from './window.ts';

/** Such as "3 north, 1 east". */
export function bearing(t: Catalogue, grid: Grid, from: number, to: number): string {
  const [x, y] = pointOf(grid, to);
  const [ownX, ownY] = pointOf(grid, from);
  const leg = (steps: number, ahead: Direction, back: Direction): string[] =>
    steps === 0 ? [] : [t.dungeon.leg[steps > 0 ? ahead : back]({ steps: Math.abs(steps) })];
  return t.list([...leg(y - ownY, 'S', 'N'), ...leg(x - ownX, 'E', 'W')]);
}

export function altText(raid: KnownRaid, t: Catalogue): string {
  const { alt, creature } = t.dungeon;
  if (!raid.hasBegun) return alt.lobby({ count: raid.seats.length });
  const spot = (cell: number): { column: number; row: number } => {
    const [x, y] = pointOf(raid, cell);
    return { column: x + 1, row: y + 1 };
  };
  const monster = monsterSeen(raid);
  return [
    alt.map({ coins: cellsOf(raid, COIN).length, exits: cellsOf(raid, EXIT).length }),
    ...inside(raid).map((raider) => alt.raider({ creature: creature[tokenOf(raider).creature](), ...spot(raider.at) })),
    ...(monster ? [alt[monster.isAwake ? 'monster' : 'sleeper'](spot(monster.at))] : []),
  ].join(' ');
}

/** What a phone shows without wrapping a row, or losing the callout above the board or the pad below it. */
const MOST_COLUMNS = 29;
const MOST_ROWS = 13;
/** Every so many raiders add a line to the legend, so the map gets one row fewer. */
const RAIDERS_TO_A_LINE = 7;
const LOBBY_WINDOW: Window = { left: 1, top: 2, columns: 13, rows: 7 };

const NO_BREAK = '\u2060';
const PATH_MARK = '*';
const UNSEEN_MARK = '~';
const QUEUED_MARKS: Record<Direction, string> = { N: '↑', S: '↓', E: '→', W: '←' };

function monsterMark({ isAwake }: { isAwake: boolean }): string {
  return isAwake ? 'M' : 'Z';
}

/** The characters drawn over the tiles, by cell. */
function marksOn(raid: KnownRaid, shown: readonly Raider[], winner: Raider | undefined): Map<number, string> {
  const marks = new Map<number, string>();
  const markFloor = (cells: number[], mark: string): void => {
    for (const cell of cells) if (raid.tiles[cell] === FLOOR) marks.set(cell, mark);
  };
  if (winner) markFloor(pathOf(raid, winner), PATH_MARK);
  for (const raider of raid.end ? [] : shown) markFloor(runOf(raid, raider), /[NS]$/.test(raider.trail) ? '|' : '-');
  const monster = monsterSeen(raid);
  if (monster) marks.set(monster.at, monsterMark(monster));
  for (const raider of shown) marks.set(raider.at, tokenOf(raider).letter);
  return marks;
}

function legendOf(raid: KnownRaid, t: Catalogue, window: Window, shown: readonly Raider[], board: string): string {
  const { key } = t.dungeon;
  const isShown = ({ at }: Raider): boolean => isWithin(window, pointOf(raid, at));
  const entries = shown.filter(isShown).map((raider) => {
    const { emoji, letter } = tokenOf(raider);
    const [next] = raid.end ? [] : raider.queued;
    return `\`${letter}${next ? QUEUED_MARKS[next] : ''}\`${NO_BREAK}${emoji}`;
  });
  const meanings = { [COIN]: key.gold, [EXIT]: key.exit, M: key.monster, Z: key.sleeper, [PATH_MARK]: key.wayOut };
  for (const [mark, meaning] of Object.entries({ ...meanings, [UNSEEN_MARK]: key.unseen })) {
    if (board.includes(mark)) entries.push(`\`${mark}\`\u00a0${meaning()}`);
  }
  const beyond = shown.filter((raider) => !isShown(raider)).map((raider) => tokenOf(raider).emoji);
  if (beyond.length > 0) entries.push('·', key.offTheEdge({ emoji: beyond.join('') }));
  return `-# ${entries.join(' ')}`;
}

/** The dungeon in a code block, with a letter for each raider and a key. */
export function textBoard(known: KnownRaid, t: Catalogue): string {
  const raid = known.hasBegun ? known : lobbyScene(known);
  const winner = raid.end ? topEscapee(raid) : undefined;
  const shown = winner ? [...inside(raid), winner] : inside(raid);
  const most = { columns: MOST_COLUMNS, rows: MOST_ROWS - Math.floor(shown.length / RAIDERS_TO_A_LINE) };
  const window = raid.hasBegun ? windowOn(raid, most) : LOBBY_WINDOW;
  const marks = marksOn(raid, shown, winner);
  const rows = Array.from({ length: window.rows }, (_, row) => {
    const start = (window.top + row) * raid.width + window.left;
    let line = '';
    for (let cell = start; cell < start + window.columns; cell++) line += marks.get(cell) ?? raid.tiles[cell];
    return line.replaceAll(UNSEEN, UNSEEN_MARK);
  });
  return `${codeBlock(rows)}\n${legendOf(raid, t, window, shown, rows.join(''))}`;
}
