// Adds a result to its player's badges.
import type { BadgeProgress } from '../../db/players.ts';
import type { StoredResult } from '../../db/results.ts';
import type { Store } from '../../db/store.ts';
import { BADGES, type Badge } from './table.ts';

type Fields = Record<string, unknown>;

/** Custom maps, replays and games between friends who farm are unranked. So are easy and team hunts, which do count. */
function counts({ ending, ranked, isOwn, isTeamHunt }: Fields): boolean {
  return ending !== 'quit' && Boolean(ranked || isOwn || isTeamHunt);
}

function matches({ games, exceptGame, is = {}, atLeast = {}, atMost }: Badge, gameId: string, fields: Fields): boolean {
  return (
    (games?.includes(gameId) ?? gameId !== exceptGame) &&
    Object.entries(is).every(([name, value]) => fields[name] === value) &&
    Object.entries(atLeast).every(([name, least]) => Number(fields[name]) >= least) &&
    (!atMost || Object.entries(atMost).some(([name, most]) => Number(fields[name]) <= most))
  );
}

export function isEarned({ id, goal }: Badge, progress: BadgeProgress): boolean {
  return (progress[id] ?? 0) >= goal;
}

/** Gives the badges that the result completes. Call it once for each result, after the career has been saved. */
export function advanceBadges({ players }: Store, result: StoredResult): Badge[] {
  const { scope, playerId, gameId } = result;
  const fields: Fields = { ...(result.facts as Fields), ...result };
  if (!counts(fields)) return [];
  const progress = players.badges(scope, playerId);
  const advanced = BADGES.filter((badge) => !isEarned(badge, progress) && matches(badge, gameId, fields));
  if (advanced.length === 0) return [];
  const career = players.career(scope, playerId, gameId) as Record<string, number> | undefined;
  for (const { id, careerField, sumOf, goal } of advanced) {
    const gain = sumOf ? Number(fields[sumOf]) : 1;
    progress[id] = Math.min(goal, careerField ? (career?.[careerField] ?? 0) : (progress[id] ?? 0) + gain);
  }
  players.saveBadges(scope, playerId, progress);
  return advanced.filter((badge) => isEarned(badge, progress));
}

/** The unearned badges that are furthest along. */
export function nearestBadges(progress: BadgeProgress, count: number): Badge[] {
  const shareOf = ({ id, goal }: Badge): number => (progress[id] ?? 0) / goal;
  return BADGES.filter((badge) => !isEarned(badge, progress))
    .sort((a, b) => shareOf(b) - shareOf(a))
    .slice(0, count);
}
