// The board that a table shares, from lobby to finish.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { ViewContext } from '../../game.ts';
import { hasRoom } from '../../table/seating.ts';
import { isAway, isCpu, isDeserted, isPresent, seatOf } from '../../table/seats.ts';
import { unrankedWinNote } from '../../table/view.ts';
import type { Section, View } from '../../view.ts';
import { timestamp } from '../../words.ts';
import { boardPicture } from '../picture/picture.ts';
import { house } from '../rules/house.ts';
import { meanSpins } from '../rules/odds.ts';
import { finishesOf, winnerOf } from '../rules/results.ts';
import { type Action, LAST_JOINING_ROUND, type Race, type Racer, seatOnTurn } from '../rules/state.ts';
import { SPINS, START, TRACKS } from '../rules/track.ts';
import { controls } from './controls.ts';
import { COLOR, EMOJI, showSeat } from './look.ts';
import { tellEvent } from './moves.ts';
import { playersSection, standingsSection } from './seats.ts';

const FINISHED_COLOR = 0xf5b82e;

type Lines = (string | false | undefined)[];

function lobbyLines(t: Catalogue, race: Race): Lines {
  const words = t.chutes.lobby;
  const host = race.hostWaitedForUntil !== null && seatOf(race, race.hostId);
  return [
    words.goal({ square: TRACKS[race.board].lastSquare }),
    host ? words.hostStarts({ host: showSeat(t, host) }) : words.anyoneStarts(),
    race.seats.length === 1 && words.alone(),
  ];
}

function prompt(t: Catalogue, race: Race, seat: Racer): string {
  const words = t.chutes.turn;
  const who = showSeat(t, seat);
  if (isAway(seat)) return words.standIn({ who });
  if (isCpu(seat)) return words.cpu({ who });
  if (race.hand) return words[race.hand.isLifted ? 'place' : 'lift']({ who, spin: race.hand.spin });
  const needed = TRACKS[race.board].lastSquare - seat.square;
  return needed <= SPINS.length ? words.spinToWin({ who, needed }) : words.spin({ who });
}

function playLines(t: Catalogue, race: Race, context: ViewContext): Lines {
  const words = t.chutes.turn;
  if (isDeserted(race)) return [words.deserted()];
  const seat = seatOnTurn(race);
  return [
    prompt(t, race, seat),
    isPresent(seat) && !context.paused && words.playsItself({ when: timestamp(context.toUnixMs(race.dueAt), 'R') }),
    race.seats.some(isAway) && words.comeBack(),
    hasRoom(house, race) && words.stillOpen({ round: LAST_JOINING_ROUND }),
  ];
}

function winLines(t: Catalogue, race: Race, winner: Racer): Lines {
  const words = t.chutes.end;
  const slots = { who: showSeat(t, winner), spins: winner.spins };
  if (isAway(winner)) return [words.standInWon(slots)];
  if (race.seats.length === 1) return [words.practice({ ...slots, mean: meanSpins(TRACKS[race.board], START) })];
  return [race.end === 'walkover' ? words.walkover(slots) : words.won(slots), unrankedWinNote(t, finishesOf(race))];
}

function whyNoWinner(t: Catalogue, race: Race): string {
  const words = t.chutes.end;
  if (race.end === 'stopped') return words.stopped();
  if (!race.hasBegun) return words.neverBegan();
  if (race.end === 'expired') return words.expired();
  if (race.end === 'abandoned') return words.abandoned();
  const stayer = race.seats.find(isPresent);
  return stayer
    ? words.rivalsLeftEarly({ who: showSeat(t, stayer), rivals: race.seats.length - 1 })
    : words.nobodyStayed();
}

function mainLines(t: Catalogue, race: Race, context: ViewContext): Lines {
  if (!race.end) return race.hasBegun ? playLines(t, race, context) : lobbyLines(t, race);
  const winner = winnerOf(race);
  return winner ? winLines(t, race, winner) : [whyNoWinner(t, race)];
}

function sections(t: Catalogue, race: Race): Section[] {
  const seats = race.end ? standingsSection(t, race) : playersSection(t, race);
  if (race.log.length === 0) return [seats];
  // The newest move comes last, right above the picture that shows it.
  const text = race.log.map((event) => tellEvent(t, race, event)).join('\n');
  return [seats, { heading: t.chutes.heading.log(), text }];
}

export function view(race: Race, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const words = t.chutes.footer;
  const footer = [words[race.board](), race.moves === 'manual' && words.manual(), race.hasBegun && words.round(race)];
  const neverBegan = race.end && !race.hasBegun;
  return {
    title: `${EMOJI} ${t.chutes.title()}`,
    color: race.end ? FINISHED_COLOR : COLOR,
    text: mainLines(t, race, context).filter(Boolean).join('\n'),
    sections: neverBegan ? [] : sections(t, race),
    picture: neverBegan ? undefined : boardPicture(t, race),
    footer: footer.filter(Boolean).join(' · '),
    rows: controls(t, race),
  };
}
