// What a finished board says it earned its players.
import { nameIn } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Session } from '../../referee/session.ts';
import { paymentNotes } from './payments.ts';

/** They stand between the callout and the picture, which a phone must show together. */
const MOST_NOTES = 3;
const MOST_NOTES_IN_COMPANY = 2;
const SHORT_NAME = 12;

export function honourNotes(session: Session, t: Catalogue): string[] {
  if (session.honours.length === 0) return [];
  const { ranking } = session.game;
  const people = peopleIn(session.state);
  const nameOf = (id: string, maxLength?: number): string => nameIn(t, people.get(id) ?? { id, name: '' }, maxLength);
  const payments = session.honours.filter((honour) => honour.kind === 'paid');
  const paid = paymentNotes(t, payments, (id) => nameOf(id, SHORT_NAME)).map((line, index) =>
    // A series has points of its own, which these must not be taken for.
    index === 0 && session.roundOf ? t.overall.inRound({ line }) : line,
  );
  const feats = session.honours.flatMap((honour) => {
    if (honour.kind === 'paid' || !people.has(honour.playerId)) return [];
    const name = nameOf(honour.playerId);
    if (honour.kind === 'first') return t.common[ranking.isDaily ? 'firstPlaceToday' : 'firstPlace']({ name });
    return t.common.personalBest({ name, best: ranking[honour.kind]?.describe(honour.value, t) ?? honour.value });
  });
  const room = (payments.length > MOST_NOTES ? MOST_NOTES_IN_COMPANY : MOST_NOTES) - paid.length;
  return [...feats.slice(Math.max(0, feats.length - room)), ...paid];
}
