// Which entrants play each game, in which seats and on which map. It follows from the options alone, never from results.
import { generateMap } from '../games/dungeon/rules/generate.ts';
import type { DungeonMap } from '../games/dungeon/rules/map.ts';
import { planFor } from '../games/dungeon/rules/plans.ts';
import { MAX_SEED, type Random, seededRandom } from '../games/random.ts';

export interface ScheduleOptions {
  entrantCount: number;
  tableSize: number;
  /** A multiple of the table's size. */
  games: number;
  seed: number;
  /** Taken in turn. With none, each seed has a map of its own. */
  maps: { name: string; map: DungeonMap }[];
}

export interface PlannedGame {
  /** From 1. */
  number: number;
  /** Shared by the games of one table, which differ only in who has which seat. */
  seed: number;
  /** Undefined for a generated map. */
  mapName: string | undefined;
  map(): DungeonMap;
  /** The index of the entrant in each seat. */
  seats: number[];
}

/** Seats those who have played least, and of them those who have met the others at the table least. */
function* tablesOf(entrantCount: number, tableSize: number, random: Random): Generator<number[], never> {
  const everyone = Array.from({ length: entrantCount }, (_, index) => index);
  // An entrant meets itself at each of its tables, so the diagonal counts those.
  const meetings = new Uint32Array(entrantCount ** 2);
  const met = (a: number, b: number): number => meetings[a * entrantCount + b] ?? 0;
  for (;;) {
    const table: number[] = [];
    const waiting = random.shuffled(everyone);
    const familiarity = (entrant: number): number => table.reduce((sum, other) => sum + met(entrant, other) ** 2, 0);
    while (table.length < tableSize) {
      const next = waiting.reduce((a, b) => ((met(b, b) - met(a, a) || familiarity(b) - familiarity(a)) < 0 ? b : a));
      table.push(...waiting.splice(waiting.indexOf(next), 1));
    }
    for (const a of table) for (const b of table) meetings[a * entrantCount + b] = met(a, b) + 1;
    // Rotating seats keeps their order, so each table is shuffled first.
    yield random.shuffled(table);
  }
}

export function* scheduleOf({ entrantCount, tableSize, games, seed, maps }: ScheduleOptions): Generator<PlannedGame> {
  const random = seededRandom(seed);
  const tables = tablesOf(entrantCount, tableSize, random);
  const plan = planFor({ size: 'medium', mode: 'race', classic: true }, tableSize);
  for (let index = 0; index < games / tableSize; index++) {
    const table = tables.next().value;
    const [tableSeed, mapSeed] = [random.int(0, MAX_SEED), random.int(0, MAX_SEED)];
    let { name: mapName, map } = maps[index % maps.length] ?? {};
    const mapOnce = (): DungeonMap => (map ??= generateMap(plan, tableSize, seededRandom(mapSeed), true));
    for (let turn = 0; turn < tableSize; turn++) {
      const seats = [...table.slice(turn), ...table.slice(0, turn)];
      yield { number: index * tableSize + turn + 1, seed: tableSeed, mapName, map: mapOnce, seats };
    }
  }
}
