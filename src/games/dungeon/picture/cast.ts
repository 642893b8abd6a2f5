// What there is to show of each raider, and of the monster.
import { isHuman } from '../../table/seats.ts';
import { OFF_MAP } from '../rules/grid.ts';
import type { KnownRaid } from '../rules/sight.ts';
import type { Monster, Raider } from '../rules/state.ts';
import { tokenOf } from '../rules/tokens.ts';
import type { Figure } from './figures.ts';
import { runOf } from './paths.ts';

export function monsterSeen({ monster }: KnownRaid): Monster | undefined {
  return monster && monster.at !== OFF_MAP ? monster : undefined;
}

export function figureOf(raid: KnownRaid, raider: Raider, now: number): Figure {
  const figure = { at: raider.at, emoji: tokenOf(raider).emoji, isPerson: isHuman(raider) };
  if (raid.end) return { ...figure, isWinner: raider.escapedAt !== undefined };
  return {
    ...figure,
    isHunted: raid.monster?.preyId === raider.player.id,
    isSafe: raider.safeUntil > now,
    run: runOf(raid, raider),
    queued: raider.queued,
  };
}
