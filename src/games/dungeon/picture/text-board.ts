// A raid without its picture: the alt text, and the map in a code block.
import type { Catalogue } from '../../../language/catalogues.ts';
import { isHuman, seated } from '../../table/seats.ts';
import { codeBlock } from '../../words.ts';
import { COIN, cellsOf, DIRECTIONS, type Direction, EXIT, FLOOR, type Grid, pointOf, UNSEEN } from '../rules/grid.ts';
import { LARGEST_PLAN } from '../rules/plans.ts';
import { inside } from '../rules/queries.ts';
import { winnersOf } from '../rules/results.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import { MONSTER_EMOJI } from './figures.ts';
import { windowAround, windowOn } from './framing.ts';
import { lobbyScene, monsterSeen, pathOf, raidersShown, runOf, topEscapee } from './scene.ts';
import { isWithin, type Window } from './window.ts';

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
  const winners = (raid.end ? winnersOf(raid) : []).map((raider) => creature[tokenOf(raider).creature]());
  return [
    ...(winners.length > 0 ? [alt.crowned({ creatures: t.list(winners) })] : []),
    alt.map({ coins: cellsOf(raid, COIN).length, exits: cellsOf(raid, EXIT).length }),
    ...inside(raid).map((raider) => alt.raider({ creature: creature[tokenOf(raider).creature](), ...spot(raider.at) })),
    ...(monster ? [alt[monster.isAwake ? 'monster' : 'sleeper'](spot(monster.at))] : []),
  ].join(' ');
}

/** What a phone shows without wrapping a row and its pointers, or losing the callout above the board or the pad below it. */
const MOST_COLUMNS = 25;
const MOST_ROWS = 13;
/** Every so many raiders add a line to the legend, so the map gets one row fewer. */
const RAIDERS_TO_A_LINE = 7;
/** Emoji at the end of a row say that the monster or a person is in it. With more people, most rows would have one. */
const POINTERS_TO_A_ROW = 2;
const MOST_PEOPLE_POINTED_AT = 4;
const LOBBY_WINDOW: Window = { left: 1, top: 2, columns: 13, rows: 7 };

const NO_BREAK = '\u2060';
const ONLY_PERSON_MARK = '@';
const PATH_MARK = '*';
const UNSEEN_MARK = '~';
const ARROW_MARKS: Record<Direction, string> = { N: '↑', S: '↓', E: '→', W: '←' };

function monsterMark({ isAwake }: { isAwake: boolean }): string {
  return isAwake ? 'M' : 'Z';
}

function markOf(raid: KnownRaid, raider: Raider): string {
  return isHuman(raider) && seated(raid).filter(isHuman).length === 1 ? ONLY_PERSON_MARK : tokenOf(raider).letter;
}

interface Figure {
  at: number;
  emoji: string;
}

/** The monster first, if it has been seen. */
function figuresOf(raid: KnownRaid, raiders: readonly Raider[]): Figure[] {
  const monster = monsterSeen(raid);
  const others = raiders.map((raider) => ({ at: raider.at, emoji: tokenOf(raider).emoji }));
  return monster ? [{ at: monster.at, emoji: MONSTER_EMOJI }, ...others] : others;
}

/** Such as `↑🐸🦉 ↓👹`. */
function beyondEdges(raid: KnownRaid, { left, top, columns, rows }: Window, figures: readonly Figure[]): string {
  const wayTo = ({ at }: Figure): Direction | undefined => {
    const [x, y] = pointOf(raid, at);
    return y < top ? 'N' : y >= top + rows ? 'S' : x < left ? 'W' : x >= left + columns ? 'E' : undefined;
  };
  const groups = DIRECTIONS.flatMap((way) => {
    const there = figures.filter((figure) => wayTo(figure) === way).map(({ emoji }) => emoji);
    return there.length > 0 ? [ARROW_MARKS[way], ...there].join(NO_BREAK) : [];
  });
  return groups.join(' ');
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
  for (const raider of shown) marks.set(raider.at, markOf(raid, raider));
  return marks;
}

function legendOf(raid: KnownRaid, t: Catalogue, window: Window, shown: readonly Raider[], board: string): string {
  const { key } = t.dungeon;
  const isShown = ({ at }: Raider): boolean => isWithin(window, pointOf(raid, at));
  const entries = shown.filter(isShown).map((raider) => {
    const [next] = raid.end ? [] : raider.queued;
    return `\`${markOf(raid, raider)}${next ? ARROW_MARKS[next] : ''}\`${NO_BREAK}${tokenOf(raider).emoji}`;
  });
  const meanings = { [COIN]: key.gold, [EXIT]: key.exit, M: key.monster, Z: key.sleeper, [PATH_MARK]: key.wayOut };
  for (const [mark, meaning] of Object.entries({ ...meanings, [UNSEEN_MARK]: key.unseen })) {
    if (board.includes(mark)) entries.push(`\`${mark}\`\u00a0${meaning()}`);
  }
  const beyond = beyondEdges(raid, window, figuresOf(raid, shown));
  if (beyond) entries.push('·', key.offTheEdge({ emoji: beyond }));
  return `-# ${entries.join(' ')}`;
}

/** The dungeon in a code block, with a letter for each raider and a key. */
export function textBoard(known: KnownRaid, t: Catalogue, chosenWindow?: Window): string {
  const raid = known.hasBegun ? known : lobbyScene(known);
  const winner = raid.end ? topEscapee(raid) : undefined;
  const shown = raidersShown(raid);
  const most = { columns: MOST_COLUMNS, rows: MOST_ROWS - Math.floor(shown.length / RAIDERS_TO_A_LINE) };
  const window = chosenWindow ?? (raid.hasBegun ? windowOn(raid, most) : LOBBY_WINDOW);
  const marks = marksOn(raid, shown, winner);
  const rows = Array.from({ length: window.rows }, (_, row) => {
    const start = (window.top + row) * raid.width + window.left;
    let line = '';
    for (let cell = start; cell < start + window.columns; cell++) line += marks.get(cell) ?? raid.tiles[cell];
    return line.replaceAll(UNSEEN, UNSEEN_MARK);
  });
  const people = shown.filter(isHuman);
  const pointedAt = figuresOf(raid, people.length > MOST_PEOPLE_POINTED_AT ? [] : people)
    .map(({ at, emoji }) => ({ point: pointOf(raid, at), emoji }))
    .filter(({ point }) => isWithin(window, point));
  const withPointers = rows.map((line, row) => {
    const inRow = pointedAt.filter(({ point }) => point[1] === window.top + row).slice(0, POINTERS_TO_A_ROW);
    return (
      line +
      inRow
        .sort((a, b) => a.point[0] - b.point[0])
        .map(({ emoji }) => emoji)
        .join('')
    );
  });
  return `${codeBlock(withPointers)}\n${legendOf(raid, t, window, shown, rows.join(''))}`;
}

/** For a page with no pad below it. It has every row of a generated map, and of a wide one the viewer's side. */
export function tallTextBoard(raid: KnownRaid, t: Catalogue, viewer: Raider | undefined): string {
  const most = { columns: MOST_COLUMNS, rows: LARGEST_PLAN.height };
  return textBoard(raid, t, viewer ? windowAround(raid, viewer, most) : windowOn(raid, most));
}
