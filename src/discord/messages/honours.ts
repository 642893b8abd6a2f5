// What a finished board says it earned its players.

import { newBadgesLine } from '../../features/badges/views.ts';
import { isFarmed, MOST_POINTS_A_DAY, TIMES_A_DAY, type WhyUnpaid } from '../../features/rankings/pay.ts';
import { nameIn } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { peopleIn } from '../../referee/people.ts';
import type { Payment, Session } from '../../referee/session.ts';

const MOST_NAMED = 3;
/** Where several people got nothing for different reasons, the first of these is given. */
const REASONS: readonly WhyUnpaid[] = [
  'sameOpponents',
  'dayFull',
  'soloLimit',
  'pushover',
  'sameOpponentsInLoss',
  'beatNobody',
  'unranked',
];

function signed(t: Catalogue, points: number): string {
  return t.overall.signed[points > 0 ? 'gain' : points < 0 ? 'loss' : 'none']({ points: Math.abs(points) });
}

function paidLine(t: Catalogue, payments: Payment[], nameOf: (playerId: string) => string): string {
  const bestFirst = payments.toSorted((a, b) => b.points - a.points);
  const named = bestFirst.slice(0, payments.length > MOST_NAMED ? MOST_NAMED - 1 : MOST_NAMED);
  const list = named
    .map(({ playerId, points }) => t.overall.share({ name: nameOf(playerId), points: signed(t, points) }))
    .join(' · ');
  const rest = bestFirst.slice(named.length).map(({ points }) => points);
  if (rest.length === 0) return t.overall.paidAll({ list });
  const [most, least] = [signed(t, Math.max(...rest)), signed(t, Math.min(...rest))];
  if (most === least) return t.overall.paidRestAlike({ list, count: rest.length, each: most });
  return t.overall.paidRest({ list, count: rest.length, most, least });
}

function paymentNotes(t: Catalogue, payments: Payment[], nameOf: (playerId: string) => string): string[] {
  const why = REASONS.find((reason) => payments.some((payment) => payment.why === reason));
  const limits = { times: TIMES_A_DAY, most: MOST_POINTS_A_DAY };
  const isNobodyPaid = payments.every(({ points }) => points === 0);
  // The usual words for an easy win say that the winner had no company.
  if (isNobodyPaid && why === 'pushover' && payments.length > 1) return [t.overall.heldBack.pushover()];
  const paid = isNobodyPaid ? [] : [paidLine(t, payments, nameOf)];
  if (why === undefined) return paid;
  if (why === 'sameOpponentsInLoss') return [...paid, t.overall.heldBack.sameOpponents()];
  if (isNobodyPaid) return [t.overall.unpaid[why](limits)];
  return why === 'beatNobody' || why === 'unranked' ? paid : [...paid, t.overall.heldBack[why](limits)];
}

function farmingNotes(t: Catalogue, payments: Payment[], nameOf: (playerId: string) => string): string[] {
  const names = payments.filter(isFarmed).map(({ playerId }) => nameOf(playerId));
  return names.length > 0 ? [`-# ${t.overall.notRanked({ names: t.list(names.slice(0, MOST_NAMED)) })}`] : [];
}

function recordLine(t: Catalogue, { honours }: Session, nameOf: (playerId: string) => string): string | undefined {
  const [ahead, behind] = honours.filter((honour) => honour.kind === 'record').sort((a, b) => b.wins - a.wins);
  if (!ahead || !behind) return undefined;
  const slots = { who: nameOf(ahead.playerId), wins: ahead.wins, losses: behind.wins };
  return t.duel.record[ahead.wins > behind.wins ? 'leads' : 'level'](slots);
}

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
  const shortName = (id: string): string => nameOf(id, SHORT_NAME);
  // A series has points of its own, and two kinds at once would be taken for each other.
  const isInSeries = session.roundOf !== null || session.game.series !== undefined;
  const paid = isInSeries ? farmingNotes(t, payments, shortName) : paymentNotes(t, payments, shortName);
  const feats = session.honours.flatMap((honour) => {
    if (honour.kind === 'paid' || honour.kind === 'badge' || honour.kind === 'record' || !people.has(honour.playerId))
      return [];
    const name = nameOf(honour.playerId);
    const hadWeakOpponents = payments.some(({ playerId, why }) => playerId === honour.playerId && why === 'pushover');
    if (honour.kind === 'tooLate') return t.daily.tooLate();
    if (honour.kind === 'first' && hadWeakOpponents) return [];
    if (!('value' in honour)) return t.common[ranking.isDaily ? 'firstPlaceToday' : 'firstPlace']({ name });
    return t.common.personalBest({ name, best: ranking[honour.kind]?.describe(honour.value, t) ?? honour.value });
  });
  const earnings = session.honours.filter((honour) => honour.kind === 'badge');
  const always = [recordLine(t, session, shortName) ?? [], newBadgesLine(t, earnings, shortName) ?? [], paid].flat();
  const room = (payments.length > MOST_NOTES ? MOST_NOTES_IN_COMPANY : MOST_NOTES) - always.length;
  return [...feats.slice(Math.max(0, feats.length - room)), ...always];
}
