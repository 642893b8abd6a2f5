// How much a raider's start matters on a map.
import { flood } from '../rules/flood.ts';
import { COIN, EXIT, FLOOR, withTile } from '../rules/grid.ts';
import { type DungeonMap, playAreaOf } from '../rules/map.ts';

/** Keeps a large map with a high target from taking more than about a second. */
const MOST_SEARCHES = 10_000;
const FEWEST_STARTS = 5;

/** For a raider who is alone, and walks to the nearest coin until it has enough and then to the nearest exit. */
function stepsToWin({ width, tiles, win }: DungeonMap, start: number): number {
  const grid = { width, tiles };
  let [at, steps] = [start, 0];
  for (let gold = 0; gold <= win; gold++) {
    const reach = flood(grid, [at]);
    at = reach.find((cell) => grid.tiles[cell] === (gold < win ? COIN : EXIT)) ?? at;
    steps += reach.stepsTo(at);
    grid.tiles = withTile(grid.tiles, at, FLOOR);
  }
  return steps;
}

/** Fewest first. Where there are too many starts to try, they are an even sample. */
export function stepsFromStarts(map: DungeonMap): { steps: number[]; isSample: boolean } {
  const starts = playAreaOf(map).filter((cell) => map.win > 0 || map.tiles[cell] !== EXIT);
  const stride = Math.ceil(starts.length / Math.max(FEWEST_STARTS, MOST_SEARCHES / (map.win + 1)));
  const steps = starts.filter((_, index) => index % stride === 0).map((start) => stepsToWin(map, start));
  return { steps: steps.sort((a, b) => a - b), isSample: stride > 1 };
}
