// The size of a generated dungeon, and the gold that wins in it, for each `size` option and number of raiders.
import { MAX_SEATS } from './map.ts';

export const SIZES = ['small', 'medium', 'large'] as const;
export type Size = (typeof SIZES)[number];

export interface Plan {
  width: number;
  height: number;
  win: number;
  exits: number;
}

export const PLANS = {
  small: { width: 19, height: 15, seats: 10, win: 7, exits: 1 },
  medium: { width: 25, height: 19, seats: MAX_SEATS, win: 12, exits: 2 },
  large: { width: 31, height: 23, seats: MAX_SEATS, win: 15, exits: 2 },
} as const satisfies Record<Size, Plan & { seats: number }>;

/** From this many raiders, players cannot find their own token at a glance. */
export const MIN_LARGE_RAID = 8;

/** As much as a phone can show at once. */
export const LARGEST_PLAN: Plan = { width: 35, height: 25, win: 30, exits: 3 };

/** Largest first. More raiders find more coins, and the luckiest of many is quick, so the gold to win grows too. */
const GROWTH: readonly { from: number; plan: Plan }[] = [
  { from: 16, plan: LARGEST_PLAN },
  { from: MIN_LARGE_RAID, plan: { ...PLANS.large, win: 22 } },
];

interface Asked {
  size: Size;
  mode: string;
  classic?: boolean;
  isServerRound?: boolean;
  isHeat?: boolean;
}

/** A night waits for its slowest heat, so a large one is a shorter race. */
const HEAT_SHARE_OF_GOLD = 2 / 3;

/** Grows the map for a large group, unless a small one was asked for, or it is a server round. */
export function planFor({ size, mode, classic, isServerRound, isHeat }: Asked, partySize: number): Plan {
  const grown = size === 'small' || isServerRound ? undefined : GROWTH.find(({ from }) => partySize >= from)?.plan;
  if (!grown) return PLANS[size];
  if (isHeat) return { ...grown, win: Math.round(grown.win * HEAT_SHARE_OF_GOLD) };
  // A team's pool already grows with the party, and a classic raid gets no fresh coins to meet a higher target with.
  return mode === 'race' && !classic ? grown : { ...grown, win: PLANS[size].win };
}
