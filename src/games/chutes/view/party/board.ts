// The board that a party shares, from lobby to finish.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { HEAT_SEATS } from '../../../crowd.ts';
import type { ViewContext } from '../../../game.ts';
import { isDeserted, isHuman, isPresent, seated } from '../../../table/seats.ts';
import { unrankedWinNote } from '../../../table/view.ts';
import type { Section } from '../../../view.ts';
import { timestamp } from '../../../words.ts';
import { lobbyPicture } from '../../picture/lobby.ts';
import { landingOf } from '../../picture/party/cards.ts';
import { partyPicture } from '../../picture/party/picture.ts';
import { podiumPicture } from '../../picture/party/podium.ts';
import { showTokens } from '../../picture/tokens.ts';
import { SMALL_PARTY_SEATS } from '../../rules/party/house.ts';
import { bestShare, GRACE_MS, moveOf, roundsLeft } from '../../rules/party/rounds.ts';
import {
  hasFinished,
  isLargeParty,
  lastRound,
  partyOrder,
  stillRacing,
  stillToChoose,
} from '../../rules/party/standing.ts';
import { finishesOf, winnersOf } from '../../rules/results.ts';
import { type ChutesSeat, type ChutesTable, MAX_SEATS, type Move } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import { type BoardContent, describeEvent, howItStarts, SHORT_NAME_LENGTH, showSeat, whyNoWinner } from '../words.ts';
import { lobbySeatsSection, placesSection, progressSection } from './seats.ts';

/** More than this are shown by their tokens alone, to keep the callout short. */
const MOST_NAMED = 3;
/** As many as one line of a phone holds. */
const TOKENS_IN_LINE = 12;

function showSeats(t: Catalogue, seats: readonly ChutesSeat[]): string {
  if (seats.length > MOST_NAMED) return showTokens(seats.slice(0, HEAT_SEATS));
  return t.list(seats.map((seat) => showSeat(t, seat, SHORT_NAME_LENGTH)));
}

function lobby(t: Catalogue, table: ChutesTable): BoardContent {
  const words = t.chutes.party;
  return {
    notes: [
      words.goal({ square: TRACKS[table.board].lastSquare }),
      table.seats.length === 1 && words.alone({ cpus: SMALL_PARTY_SEATS - 1 }),
    ],
    sections: [lobbySeatsSection(t, table)],
    callout: [howItStarts(t, table)],
    picture: lobbyPicture(t, table),
  };
}

/** The last round. A party of more than six lists only who finished, climbed, slid or timed out. */
function lastRoundSections(t: Catalogue, table: ChutesTable): Section[] {
  if (isLargeParty(table)) return [];
  const moves = table.seats.flatMap((seat) => moveOf(table, seat) ?? []);
  const landed = (move: Move): string => landingOf(TRACKS[table.board], move.from, move.spin);
  const groups = [
    ['finished', moves.filter((move) => landed(move) === 'finish')],
    ['climbed', moves.filter((move) => landed(move) === 'ladder')],
    ['slid', moves.filter((move) => landed(move) === 'chute')],
    ['spunFor', moves.filter(({ timedOut }) => timedOut)],
  ] as const;
  const lines =
    table.seats.length > MAX_SEATS
      ? groups.flatMap(([kind, some]) =>
          some.length > 0 ? t.chutes.partyNews[kind]({ tokens: showTokens(some) }) : [],
        )
      : moves.map((move) => describeEvent(t, table, move));
  return lines.length > 0 ? [{ heading: t.chutes.heading.log(), text: lines.join('\n') }] : [];
}

export function roundPrompt(t: Catalogue, table: ChutesTable): string {
  const last = lastRound(table);
  return last ? t.chutes.party.closing({ rounds: roundsLeft(table, last) }) : t.chutes.party.choose(table);
}

export function roundDeadline(t: Catalogue, table: ChutesTable, context: ViewContext): string | false {
  const when = timestamp(context.toUnixMs(table.dueAt - GRACE_MS), 'R');
  return !context.paused && `-# ${t.chutes.party.deadline({ when })}`;
}

/** Shows each player that their press counted, even where pictures are off or slow. */
function whoHasChosen(t: Catalogue, table: ChutesTable): string {
  const words = t.chutes.party;
  const chosen = seated(table).filter(({ choice }) => choice);
  if (isLargeParty(table)) {
    return words.counted({ chosen: chosen.length, count: stillRacing(table).filter(isPresent).length });
  }
  if (chosen.length > TOKENS_IN_LINE) return words.waiting({ tokens: showTokens(stillToChoose(table)) });
  if (chosen.length > 0) return words.chosen({ tokens: showTokens(chosen) });
  const home = table.seats.filter((seat) => hasFinished(table, seat) && seat.spins === table.round - 1);
  if (home.length > 0) return t.chutes.partyNews.finished({ tokens: showTokens(home) });
  return words.findCard();
}

function underWay(t: Catalogue, table: ChutesTable, context: ViewContext): BoardContent {
  const words = t.chutes.party;
  const isAnyAway = seated(table).some((seat) => isHuman(seat) && !isPresent(seat));
  const hasNoLeadersYet = isLargeParty(table) && table.round === 1;
  return {
    notes: isLargeParty(table) ? [] : [isAnyAway && !isDeserted(table) && words.comeBack(), `-# ${words.marks()}`],
    sections: hasNoLeadersYet ? [] : [progressSection(t, table), ...lastRoundSections(t, table)],
    callout: isDeserted(table)
      ? [words.deserted()]
      : [roundPrompt(t, table), whoHasChosen(t, table), roundDeadline(t, table, context)],
    picture: { ...partyPicture(t, table), legend: isLargeParty(table) ? undefined : `-# ${words.legend()}` },
  };
}

const MOST_BEST_CHOOSERS = 5;

/** Luck decides most parties, so the finish also names whoever chose best, unless too many are tied for that. */
function bestChoosersLine(t: Catalogue, table: ChutesTable): string | false {
  const people = partyOrder(table).flat().filter(isHuman);
  const shareOf = (seat: ChutesSeat): number => bestShare(table, seat);
  const best = Math.max(...people.map(shareOf));
  const seats = people.filter((seat) => shareOf(seat) === best);
  return (
    best > 0 &&
    seats.length <= (isLargeParty(table) ? MOST_NAMED : MOST_BEST_CHOOSERS) &&
    t.chutes.party.sharpest({ who: showSeats(t, seats), share: best })
  );
}

function finish(t: Catalogue, table: ChutesTable): BoardContent {
  const winners = winnersOf(table);
  const [winner] = winners;
  if (!table.hasBegun) return { notes: [], callout: [whyNoWinner(t, table)], picture: undefined };
  const sections = [placesSection(t, table)];
  if (!winner) return { notes: [], sections, callout: [whyNoWinner(t, table)], picture: partyPicture(t, table) };
  const slots = { who: showSeats(t, winners), count: winners.length, spins: winner.spins };
  const verdict = t.chutes.party[hasFinished(table, winner) ? 'won' : 'wonUnfinished'](slots);
  return {
    notes: [],
    sections,
    callout: [
      table.end === 'walkover' ? t.table.walkover.won(slots) : verdict,
      bestChoosersLine(t, table),
      unrankedWinNote(t, finishesOf(table)),
    ],
    picture: podiumPicture(t, partyOrder(table)),
  };
}

export function partyContent(t: Catalogue, table: ChutesTable, context: ViewContext): BoardContent {
  if (table.end) return finish(t, table);
  return table.hasBegun ? underWay(t, table, context) : lobby(t, table);
}
