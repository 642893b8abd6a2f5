import type { Store } from '../db/store.ts';
import type { Game, GameTypes } from '../games/game.ts';

/** A person's career as it stands on `day`. Earlier days that a change of time zone cut short do not count as missed. */
export function careerOn<T extends GameTypes>(
  store: Store,
  game: Game<T>,
  scope: string,
  userId: string,
  day: number,
): T['career'] | undefined {
  const stored = store.players.career(scope, userId, game.id);
  const excuse = game.career?.excuse;
  if (stored === undefined || !excuse) return stored;
  const shortDays = store.servers.calendar(scope).shortDays.filter((short) => short < day);
  return shortDays.reduce<T['career']>((career, short) => excuse(career, short), stored);
}
