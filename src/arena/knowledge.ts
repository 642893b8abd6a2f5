// What a program had been told of the dungeon by some step, worked out from the replies that it got.
import { ACTOR, FLOOR, type Grid, OFF_MAP, shifted, UNSEEN } from '../games/dungeon/rules/grid.ts';
import { FAIL, parseCommand, SUCCESS } from '../protocol/wire.ts';
import type { Exchange } from './outcomes.ts';

const VIEW_RADIUS = 2;

/** `tiles` are as last seen, so a coin may have gone since. `others` are the cells where it saw someone in that step. */
export function knowledgeAt(
  map: Grid,
  exchanges: readonly Exchange[],
  step: number,
): { tiles: string; others: number[] } {
  const tiles = new Array<string>(map.tiles.length).fill(UNSEEN);
  const others = new Set<number>();
  for (const [when, line, reply, at] of exchanges) {
    if (when > step) break;
    const { verb } = parseCommand(line);
    if (verb === 'PICKUP' && reply?.includes(SUCCESS.trim())) tiles[at] = FLOOR;
    const isView = verb === 'LOOK' || (verb === 'MOVE' && reply?.endsWith(SUCCESS));
    if (!reply || reply === FAIL || !(isView || verb === 'MAP')) continue;
    const rows = reply.slice(0, reply.indexOf('\n\n')).split('\n');
    for (const [y, row] of rows.entries()) {
      for (const [x, tile] of [...row].entries()) {
        const cell = isView ? shifted(map, at, x - VIEW_RADIUS, y - VIEW_RADIUS) : shifted(map, 0, x, y);
        if (cell === OFF_MAP || tile === UNSEEN) continue;
        // A raider hides the tile that it stands on.
        if (tile !== ACTOR || tiles[cell] === UNSEEN) tiles[cell] = tile === ACTOR ? FLOOR : tile;
        if (tile === ACTOR && cell !== at && when === step) others.add(cell);
        else others.delete(cell);
      }
    }
  }
  return { tiles: tiles.join(''), others: [...others] };
}
