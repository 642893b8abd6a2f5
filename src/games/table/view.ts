// The text and buttons that every table shares.
import type { Catalogue } from '../../language/catalogues.ts';
import { confirmRow } from '../confirm.ts';
import { HEAT_SEATS } from '../crowd.ts';
import type { Button } from '../view.ts';
import { lengthOfTime, lines, nameIn, textName } from '../words.ts';
import type { TableRefusal } from './house.ts';
import type { Finish } from './results.ts';
import { cpuNumber, isCpu, isPresent, leadingHost, type Seat, type Table } from './seats.ts';

type SeatAction = { do: 'join' } | { do: 'start' } | { do: 'leave' };

export function tableButtons(t: Catalogue): Record<SeatAction['do'] | 'rematch', Button<SeatAction>> {
  return {
    join: { label: t.table.button.join(), style: 'success', intent: { act: { do: 'join' } } },
    start: { label: t.table.button.start(), style: 'primary', intent: { act: { do: 'start' } } },
    leave: { label: t.table.button.leave(), intent: { act: { do: 'leave' } } },
    rematch: { label: t.table.button.rematch(), emoji: '🔁', style: 'primary', intent: { rematch: true } },
  };
}

/**
 * The rows of the private panel that a game's Leave button opens. Yes is in the upper row, because the lower row
 * appears where the board's buttons just were, and the player may still be tapping there.
 */
export function confirmLeaving(t: Catalogue): Button<SeatAction>[][] {
  const stay: Button = { label: t.table.button.stay(), intent: { dismiss: true } };
  return confirmRow<SeatAction>(t, { act: { do: 'leave' } }, stay).map((button) => [button]);
}

export function isHarmlessAtTable({ why }: { why: string }): boolean {
  return why === 'seated' || why === 'started';
}

/** People are in bold and CPUs are not, so that nobody can pass for one. */
export function seatName(t: Catalogue, seat: Pick<Seat, 'player'>, maxLength?: number): string {
  return isCpu(seat) ? t.table.cpu({ number: cpuNumber(seat) }) : `**${nameIn(t, seat.player, maxLength)}**`;
}

/** For a `Recording` whose seats are keyed by their index. */
export function namesBySeat({ seats }: Table, t: Catalogue): Record<string, string> {
  const nameOf = (seat: Seat): string =>
    isCpu(seat) ? t.table.cpu({ number: cpuNumber(seat) }) : textName(t, seat.player);
  return Object.fromEntries(seats.map(nameOf).entries());
}

const NEWEST_NAMED = 8;

/** Everyone in a lobby, or in a crowd only those who joined last. Then how many wait for a seat. */
export function lobbyNames<S extends Seat>(t: Catalogue, table: Table<S>, nameOf: (seat: S) => string): string {
  const named = table.seats.length > HEAT_SEATS ? table.seats.slice(-NEWEST_NAMED).reverse() : table.seats;
  const [names, more] = [named.map(nameOf).join(' · '), table.seats.length - named.length];
  return lines(more > 0 ? t.table.andMore({ names, more }) : names, queueNote(t, table));
}

/** Says who may start, after an invitation to join unless that would be refused. */
export function lobbyCallout<S extends Seat>(
  t: Catalogue,
  table: Table<S>,
  nameOf: (seat: S) => string,
  isOpen = true,
): string {
  const host = leadingHost(table);
  const start = host ? t.table.lobby.hostStarts({ host: nameOf(host) }) : t.table.lobby.anyoneStarts();
  return isOpen ? t.table.lobby.open({ start }) : start;
}

export function queueNote(t: Catalogue, { queue = [] }: Table): string | false {
  return queue.length > 0 && t.table.queue({ count: queue.length });
}

/** For a game with no winner. Undefined unless it ended because all but one left, and that one is not away. */
export function rivalsLeftEarly<S extends Seat>(
  t: Catalogue,
  table: Table<S>,
  nameOf: (seat: S) => string,
): string | undefined {
  const stayer = table.end === 'walkover' ? table.seats.find(isPresent) : undefined;
  return stayer && t.table.walkover.tooEarly({ who: nameOf(stayer), rivals: table.seats.length - 1 });
}

/** A note for the board if no winner is ranked, with the reason. */
export function unrankedWinNote(t: Catalogue, finishes: readonly Finish<Seat>[]): string | undefined {
  const whys = finishes.filter(({ ending }) => ending === 'won').map(({ whyUnranked }) => whyUnranked);
  const why = whys.includes(undefined) ? undefined : whys[0];
  return why && t.table.unrankedWin[why]();
}

export function explainAtTable(refusal: TableRefusal, t: Catalogue): string {
  switch (refusal.why) {
    case 'full':
      return t.table.refusal.full(refusal);
    case 'queued':
      return t.table.refusal.queued(refusal);
    case 'notHost':
      return t.table.refusal.notHost({ host: nameIn(t, refusal.host) });
    case 'rejoinTooSoon':
      return t.table.refusal.rejoinTooSoon({ wait: lengthOfTime(t, refusal.waitMs) });
    default:
      return t.table.refusal[refusal.why]();
  }
}
