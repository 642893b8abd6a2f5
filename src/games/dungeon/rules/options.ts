// Turns the choices in `/dungeon start`, or a finished raid, into the options of a new raid.
import { cpuCount } from '../../table/seats.ts';
import { type DungeonMap, MAX_SEATS } from './map.ts';
import { SIZES } from './plans.ts';
import { LEVELS } from './skills.ts';
import { DEFAULT_OPTIONS, MODES, type Options, type Raid } from './state.ts';

export const MAX_BOTS = MAX_SEATS - 1;

export interface Choices {
  mode?: string;
  size?: string;
  level?: string;
  bots?: number;
  fog?: boolean;
  classic?: boolean;
  map?: string;
  hasFile: boolean;
}

export type BadChoice = 'notListed' | 'bots' | 'noSuchMap' | 'mapAndSize' | 'fileAndMap';

export function chooseOptions(choices: Choices, maps: ReadonlyMap<string, DungeonMap>): Options | BadChoice {
  const mode = MODES.find((each) => each === (choices.mode ?? DEFAULT_OPTIONS.mode));
  const size = SIZES.find((each) => each === (choices.size ?? DEFAULT_OPTIONS.size));
  const level = LEVELS.find((each) => each === (choices.level ?? DEFAULT_OPTIONS.level));
  const { bots = DEFAULT_OPTIONS.bots, fog = DEFAULT_OPTIONS.fog } = choices;
  const map = choices.map === undefined ? undefined : maps.get(choices.map);
  if (!mode || !size || !level) return 'notListed';
  if (!Number.isInteger(bots) || bots < 0 || bots > MAX_BOTS) return 'bots';
  if (choices.map !== undefined && !map) return 'noSuchMap';
  if (map && choices.size) return 'mapAndSize';
  if (choices.hasFile && (map || choices.size)) return 'fileAndMap';
  return { mode, size, level, bots, fog, ...(choices.classic && { classic: true }), ...(map && { map }) };
}

export function rematchOptions(raid: Raid): Options {
  const { classic, predatesRuns, isHeat: _isHeat, ...options } = raid.options;
  return { ...options, ...(classic && !predatesRuns && { classic }), bots: cpuCount(raid) };
}
