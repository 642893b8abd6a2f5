// The formats of what a game saves: their version numbers, validation and upgrades.
import { type Game, type RecordPart, type Upgrades, unchanged } from './game.ts';

export type SavedPart = 'state' | RecordPart;
export const SAVED_PARTS: readonly SavedPart[] = ['state', 'facts', 'tally', 'career'];

function upgradesOf(game: Game, part: SavedPart): Upgrades {
  return part === 'state' ? game.upgrades : (game.recordUpgrades?.[part] ?? []);
}

/** The format that this release writes. */
export function formatOf(game: Game, part: SavedPart): number {
  return upgradesOf(game, part).length;
}

export function isUnchangedSince(game: Game, part: SavedPart, format: number): boolean {
  return upgradesOf(game, part)
    .slice(format)
    .every((upgrade) => upgrade === unchanged);
}

/** Throws if the value does not fit the game's schema for the part, where it has one. */
export function checked(game: Game, part: SavedPart, value: unknown): unknown {
  const schema = game.schemas[part];
  return schema ? schema.parse(value) : value;
}

/** Reads JSON that was saved in the given format. Throws if it cannot be upgraded to the current one. */
export function readSaved(game: Game, part: SavedPart, format: number, json: string): unknown {
  const upgrades = upgradesOf(game, part);
  if (format > upgrades.length) throw new Error(`Format ${format} of the ${part} is from a newer release`);
  const saved = upgrades.slice(format).reduce<unknown>((old, upgrade) => upgrade(old), JSON.parse(json));
  return checked(game, part, saved);
}
