// The board that a party shares, from lobby to finish.
import type { Catalogue } from '../../../../language/catalogues.ts';
import type { ViewContext } from '../../../game.ts';
import { isDeserted, isHuman, isPresent, seated } from '../../../table/seats.ts';
import { unrankedWinNote } from '../../../table/view.ts';
import type { Section } from '../../../view.ts';
import { lengthOfTime, timestamp } from '../../../words.ts';
import { lobbyPicture } from '../../picture/lobby.ts';
import { landingOf } from '../../picture/party/outlook.ts';
import { partyPicture } from '../../picture/party/picture.ts';
import { podiumPicture } from '../../picture/party/podium.ts';
import { TOKENS } from '../../picture/tokens.ts';
import { SMALL_PARTY_SEATS } from '../../rules/party/house.ts';
import { GRACE_MS, roundLengthMs } from '../../rules/party/rounds.ts';
import { bestShare } from '../../rules/party/spins.ts';
import { hasFinished, lastRound, partyOrder, stillToChoose } from '../../rules/party/standing.ts';
import { finishesOf, winnersOf } from '../../rules/results.ts';
import { MAX_SEATS, type Move, type Race, type Racer, type Token } from '../../rules/state.ts';
import { TRACKS } from '../../rules/track.ts';
import { SHORT_NAME_LENGTH, showSeat } from '../look.ts';
import { tellEvent } from '../moves.ts';
import { lobbyCallout, type Telling, whyNoWinner } from '../telling.ts';
import { guestsSection, placesSection, racersSection } from './seats.ts';

/** More than this are shown by their tokens alone, to keep the callout short. */
const MOST_NAMED = 3;
/** As many as one line of a phone holds. */
const TOKENS_IN_LINE = 12;

function showTokens(pieces: readonly { token: Token }[]): string {
  return pieces.map(({ token }) => TOKENS[token].emoji).join('');
}

function showSeats(t: Catalogue, seats: readonly Racer[]): string {
  if (seats.length > MOST_NAMED) return showTokens(seats);
  return t.list(seats.map((seat) => showSeat(t, seat, SHORT_NAME_LENGTH)));
}

function lobby(t: Catalogue, race: Race): Telling {
  const words = t.chutes.party;
  return {
    notes: [
      words.goal({ square: TRACKS[race.board].lastSquare }),
      race.seats.length === 1 && words.alone({ cpus: SMALL_PARTY_SEATS - 1 }),
    ],
    sections: [guestsSection(t, race)],
    callout: [lobbyCallout(t, race)],
    picture: lobbyPicture(t, race),
  };
}

/** A crowd's round is told by who finished, who climbed, who slid and who was spun for. */
function newsSections(t: Catalogue, race: Race): Section[] {
  const moves = race.log.filter((event) => event.kind === 'move');
  const landed = (move: Move): string => landingOf(TRACKS[race.board], move.from, move.spin);
  const groups = [
    ['finished', moves.filter((move) => landed(move) === 'finish')],
    ['climbed', moves.filter((move) => landed(move) === 'ladder')],
    ['slid', moves.filter((move) => landed(move) === 'chute')],
    ['spunFor', moves.filter(({ timedOut }) => timedOut)],
  ] as const;
  const lines =
    race.seats.length > MAX_SEATS
      ? groups.flatMap(([kind, some]) =>
          some.length > 0 ? t.chutes.partyNews[kind]({ tokens: showTokens(some) }) : [],
        )
      : moves.map((move) => tellEvent(t, race, move));
  return lines.length > 0 ? [{ heading: t.chutes.heading.log(), text: lines.join('\n') }] : [];
}

export function roundPrompt(t: Catalogue, race: Race): string {
  const last = lastRound(race);
  return last ? t.chutes.party.closing({ rounds: last - race.round + 1 }) : t.chutes.party.choose(race);
}

export function roundDeadline(t: Catalogue, race: Race, context: ViewContext): string | false {
  const when = timestamp(context.toUnixMs(race.dueAt - GRACE_MS), 'R');
  return !context.paused && `-# ${t.chutes.party.deadline({ wait: lengthOfTime(t, roundLengthMs(race)), when })}`;
}

/** Each presser can tell from this that they counted, even where pictures are off or slow. */
function whoHasChosen(t: Catalogue, race: Race): string {
  const words = t.chutes.party;
  const chosen = seated(race).filter(({ choice }) => choice);
  if (chosen.length > TOKENS_IN_LINE) return words.waiting({ tokens: showTokens(stillToChoose(race)) });
  if (chosen.length > 0) return words.chosen({ tokens: showTokens(chosen) });
  const home = race.seats.filter((seat) => hasFinished(race, seat) && seat.spins === race.round - 1);
  if (home.length > 0) return t.chutes.partyNews.finished({ tokens: showTokens(home) });
  return race.round === 1 ? words.findCard() : words.nobodyChose();
}

function underWay(t: Catalogue, race: Race, context: ViewContext): Telling {
  const words = t.chutes.party;
  const isAnyAway = seated(race).some((seat) => isHuman(seat) && !isPresent(seat));
  return {
    notes: [`-# ${words.legend()}`, isAnyAway && !isDeserted(race) && words.comeBack()],
    sections: [racersSection(t, race), ...newsSections(t, race)],
    callout: isDeserted(race)
      ? [words.deserted()]
      : [roundPrompt(t, race), whoHasChosen(t, race), roundDeadline(t, race, context)],
    picture: partyPicture(t, race),
  };
}

const MOST_SHARPEST = 5;

/** Luck decides most parties, so the finish also names whoever chose best, if so few did that it is news. */
function sharpest(t: Catalogue, race: Race): string | false {
  const people = partyOrder(race).flat().filter(isHuman);
  const shareOf = (seat: Racer): number => bestShare(race, seat);
  const best = Math.max(...people.map(shareOf));
  const seats = people.filter((seat) => shareOf(seat) === best);
  return (
    best > 0 && seats.length <= MOST_SHARPEST && t.chutes.party.sharpest({ who: showSeats(t, seats), share: best })
  );
}

function finish(t: Catalogue, race: Race): Telling {
  const winners = winnersOf(race);
  const [winner] = winners;
  if (!race.hasBegun) return { notes: [], callout: [whyNoWinner(t, race)], picture: undefined };
  const sections = [placesSection(t, race)];
  if (!winner) return { notes: [], sections, callout: [whyNoWinner(t, race)], picture: partyPicture(t, race) };
  const slots = { who: showSeats(t, winners), count: winners.length, spins: winner.spins };
  const verdict = t.chutes.party[hasFinished(race, winner) ? 'won' : 'wonUnfinished'](slots);
  return {
    notes: [],
    sections,
    callout: [
      race.end === 'walkover' ? t.chutes.end.walkover(slots) : verdict,
      sharpest(t, race),
      unrankedWinNote(t, finishesOf(race)),
    ],
    picture: podiumPicture(t, race, partyOrder(race)),
  };
}

export function tellParty(t: Catalogue, race: Race, context: ViewContext): Telling {
  if (race.end) return finish(t, race);
  return race.hasBegun ? underWay(t, race, context) : lobby(t, race);
}
