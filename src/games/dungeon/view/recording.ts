// What is recorded of a raid, and what spectators are told of it. It goes by `knownRaid`, so the fog stays.
import type { Catalogue } from '../../../language/catalogues.ts';
import { type Recording, type Snapshot, scoresByOrder } from '../../recording.ts';
import { isHuman } from '../../table/seats.ts';
import { textName } from '../../words.ts';
import { type MapPart, type MonsterPart, type RaiderPart, rowKey } from '../picture/animation.ts';
import { raidersShown } from '../picture/scene.ts';
import { OFF_MAP, rowsOf } from '../rules/grid.ts';
import { raceOrder, winnersOf } from '../rules/results.ts';
import { knownRaid } from '../rules/sight.ts';
import type { Raid, Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import { goalOf } from './callout.ts';
import { bareName } from './words.ts';

/** More than any map's gold, so that those of a team who got out share first place. */
const WINNER_SCORE = 100_000;

/** Of a raid that has begun. People are always named on the map. */
export function raidSnapshot(whole: Raid, isNamed: (raider: Raider) => boolean): Snapshot {
  const raid = knownRaid(whole);
  const { width, seats, monster, end, options } = raid;
  const rows = rowsOf(raid);
  const snapshot: Snapshot = { map: { width, height: rows.length } satisfies MapPart };
  for (const [index, row] of rows.entries()) snapshot[rowKey(index)] = row;
  const winners = end ? winnersOf(raid) : [];
  const scoreOf =
    end === 'played' && options.mode === 'race'
      ? scoresByOrder(raceOrder(raid))
      : (raider: Raider) => (raider.hasLeft ? null : winners.includes(raider) ? WINNER_SCORE : raider.gold);
  const cells = new Map(raidersShown(raid).map(({ seat, at }) => [seat, at]));
  for (const raider of seats) {
    const isWinner = winners.includes(raider);
    const kind = `${isHuman(raider) ? 'p' : isNamed(raider) ? 'n' : 'b'}${raider.safeUntil > 0 && !end ? 's' : ''}${isWinner ? 'w' : ''}`;
    const at = cells.get(raider.seat) ?? OFF_MAP;
    snapshot[raider.seat] = [tokenOf(raider).emoji, raider.gold, scoreOf(raider), at, kind] satisfies RaiderPart;
  }
  if (monster) {
    const prey = end ? undefined : seats.find(({ player }) => player.id === monster.preyId);
    snapshot.monster = [monster.at, monster.isAwake, prey?.seat ?? null, monster.catches ?? 0] satisfies MonsterPart;
  }
  return snapshot;
}

function namesOf({ seats }: Raid, t: Catalogue): Record<string, string> {
  return Object.fromEntries(seats.map((raider) => [raider.seat, bareName(t, raider, (player) => textName(t, player))]));
}

export const recording: Recording<Raid> = {
  format: 1,
  // A server's round has no spectators, and may never end.
  snapshotOf: (raid) =>
    raid.hasBegun && !raid.options.isServerRound ? raidSnapshot(raid, ({ player }) => player.name !== '') : undefined,
  namesOf,
  hasWinner: (raid) => winnersOf(raid).length > 0,
  captionOf: (raid, t) => goalOf(t, knownRaid(raid)),
  deadlineOf: ({ endsAt }) => endsAt,
};
