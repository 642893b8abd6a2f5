// What a finished game paid, in one line, and a second where a limit held points back.
import type { Catalogue } from '../../language/catalogues.ts';
import { TIMES_A_DAY, type WhyUnpaid } from '../../rankings/pay.ts';
import type { Payment } from '../../referee/honour.ts';

const MOST_NAMED = 3;
/** Where several people got nothing for different reasons, the first of these is given. */
const REASONS: readonly WhyUnpaid[] = ['sameOpponents', 'soloLimit', 'pushover', 'unranked', 'beatNobody'];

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

export function paymentNotes(t: Catalogue, payments: Payment[], nameOf: (playerId: string) => string): string[] {
  const why = REASONS.find((reason) => payments.some((payment) => payment.why === reason));
  const times = TIMES_A_DAY;
  if (payments.every(({ points }) => points === 0)) return why ? [t.overall.unpaid[why]({ times })] : [];
  const line = paidLine(t, payments, nameOf);
  if (why === undefined || why === 'beatNobody' || why === 'unranked') return [line];
  return [line, t.overall.heldBack[why]({ times })];
}
