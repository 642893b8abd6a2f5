// The pictures in words.
import type { Catalogue } from '../../../language/catalogues.ts';
import { COIN, cellsOf, type Direction, EXIT, type Grid, pointOf } from '../rules/grid.ts';
import { inside } from '../rules/party.ts';
import type { KnownRaid } from '../rules/sight.ts';
import { tokenOf } from '../rules/tokens.ts';
import { monsterSeen } from './cast.ts';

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
