// What a finished board says it earned its players.
import { nameIn } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';

const MAX_HONOURS_SHOWN = 4;

export function honourNotes(session: Session, t: Catalogue): string[] {
  if (session.honours.length === 0) return [];
  const { ranking } = session.game;
  const people = peopleIn(session.state);
  return session.honours.slice(-MAX_HONOURS_SHOWN).flatMap((honour) => {
    const person = people.get(honour.playerId);
    if (!person) return [];
    const name = nameIn(t, person);
    if (honour.kind === 'first') return t.common[ranking.isDaily ? 'firstPlaceToday' : 'firstPlace']({ name });
    return t.common.personalBest({ name, best: ranking[honour.kind]?.describe(honour.value, t) ?? honour.value });
  });
}
