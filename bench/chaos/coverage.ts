// The forms of play that a chaos run must see through to an end.
import { CROWD_SEATS, HEAT_SEATS } from '../../src/games/crowd.ts';
import type { Stored, StoredGame } from './stored.ts';

export const TABLE_FORMS = ['gold', 'chutes', 'dungeon', 'duel'];
export const CROWD_FORMS = ['party', 'race', 'full raid', 'night'];
export const BIG_NIGHT_FORM = 'scheduled night of 100';

function formOf(stored: StoredGame): string {
  if (stored.game === 'chutes' && stored.state.isParty) return 'party';
  if (stored.game === 'dungeon' && stored.state.seats.length >= HEAT_SEATS) return 'full raid';
  if (stored.game === 'night' && !stored.state.rounds.some(({ scores }) => scores?.length)) return 'unplayed night';
  const isBig =
    stored.game === 'night' && stored.state.openedBy === 'schedule' && stored.state.seats.length >= CROWD_SEATS;
  return isBig && stored.state.rounds.filter(({ scores }) => scores?.length).length === 3
    ? BIG_NIGHT_FORM
    : stored.game;
}

/** How many of each form were finished by their players. */
export function finishedForms({ games }: Stored): Map<string, number> {
  const counts = new Map<string, number>();
  for (const stored of games.values()) {
    const form = formOf(stored);
    if (stored.status === 'finished' && !stored.closeReason) counts.set(form, (counts.get(form) ?? 0) + 1);
  }
  return counts;
}
