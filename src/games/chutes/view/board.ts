// The board that a table shares, from lobby to finish.

import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import { hasRoom } from '../../table/seating.ts';
import { isAway, isCpu, isDeserted, isPresent } from '../../table/seats.ts';
import { unrankedWinNote } from '../../table/view.ts';
import type { Section, View } from '../../view.ts';
import { lengthOfTime, lines, timestamp } from '../../words.ts';
import { type ChanceLine, chartPicture, roughChance } from '../picture/chart.ts';
import { lobbyPicture } from '../picture/lobby.ts';
import { boardPicture } from '../picture/picture.ts';
import { chancesOverTime, comebackOf } from '../rules/history.ts';
import { house } from '../rules/house.ts';
import { meanSpins } from '../rules/odds.ts';
import { finishesOf, winnerOf } from '../rules/results.ts';
import { type Action, LAST_JOINING_ROUND, type Race, type Racer, seatOnTurn } from '../rules/state.ts';
import { SPINS, START, TRACKS } from '../rules/track.ts';
import { controls } from './controls.ts';
import { COLOR, EMOJI, SHORT_NAME_LENGTH, showSeat } from './look.ts';
import { tellEvent } from './moves.ts';
import { tellParty } from './party/board.ts';
import { playersSection, standingsSection } from './seats.ts';
import { lobbyCallout, type Telling, whyNoWinner } from './telling.ts';

const FINISHED_COLOR = 0xf5b82e;

function lobby(t: Catalogue, race: Race): Telling {
  const words = t.chutes.lobby;
  return {
    notes: [
      words.goal({ square: TRACKS[race.board].lastSquare }),
      race.seats.length === 1 && words.alone(),
      `-# ${words.party({ seats: CROWD_SEATS })}`,
    ],
    callout: [lobbyCallout(t, race)],
    picture: lobbyPicture(t, race),
  };
}

function prompt(t: Catalogue, race: Race, seat: Racer): string {
  const words = t.chutes.turn;
  const who = showSeat(t, seat, SHORT_NAME_LENGTH);
  if (isAway(seat)) return words.standIn({ who });
  if (isCpu(seat)) return words.cpu({ who });
  if (race.hand) return words[race.hand.isLifted ? 'place' : 'lift']({ who, spin: race.hand.spin });
  const needed = TRACKS[race.board].lastSquare - seat.square;
  return needed <= SPINS.length ? words.spinToWin({ who, needed }) : words.spin({ who });
}

function underWay(t: Catalogue, race: Race, context: ViewContext): Telling {
  const words = t.chutes.turn;
  const picture = boardPicture(t, race);
  if (isDeserted(race)) return { notes: [], callout: [words.deserted()], picture };
  const seat = seatOnTurn(race);
  const deadline = { wait: lengthOfTime(t, race.turnTimeoutMs), when: timestamp(context.toUnixMs(race.dueAt), 'R') };
  return {
    notes: [
      race.seats.some(isAway) && words.comeBack(),
      hasRoom(house, race) && words.stillOpen({ round: LAST_JOINING_ROUND }),
    ],
    callout: [isPresent(seat) && !context.paused && `-# ${words.playsItself(deadline)}`, prompt(t, race, seat)],
    picture,
  };
}

function won(t: Catalogue, race: Race, winner: Racer): Telling {
  const words = t.chutes.end;
  const slots = { who: showSeat(t, winner), spins: winner.spins };
  if (race.seats.length === 1) {
    const callout = [words.practice({ ...slots, mean: meanSpins(TRACKS[race.board], START) })];
    return { notes: [], callout, picture: boardPicture(t, race) };
  }
  const verdict = words[isAway(winner) ? 'standInWon' : race.end === 'walkover' ? 'walkover' : 'won'](slots);
  const unranked = unrankedWinNote(t, finishesOf(race));
  if (!race.history) return { notes: [], callout: [verdict, unranked], picture: boardPicture(t, race) };
  const series = chancesOverTime(race);
  const lineOf = (seat: Racer): ChanceLine => ({ token: seat.token, chances: series[race.seats.indexOf(seat)] ?? [] });
  const comeback = comebackOf(lineOf(winner).chances);
  const story = comeback ? words.comeback({ chance: roughChance(t, comeback.chance) }) : words.neverSlipped();
  return {
    notes: [],
    callout: [verdict, race.end === 'played' && story, unranked],
    picture: chartPicture(t, lineOf(winner), race.seats.filter((seat) => seat !== winner).map(lineOf)),
  };
}

function tell(t: Catalogue, race: Race, context: ViewContext): Telling {
  if (!race.end) return race.hasBegun ? underWay(t, race, context) : lobby(t, race);
  const winner = winnerOf(race);
  if (winner) return won(t, race, winner);
  return { notes: [], callout: [whyNoWinner(t, race)], picture: race.hasBegun ? boardPicture(t, race) : undefined };
}

function sections(t: Catalogue, race: Race): Section[] {
  if (race.end && !race.hasBegun) return [];
  const seats = race.end ? standingsSection(t, race) : playersSection(t, race);
  if (race.log.length === 0) return [seats];
  // The newest move comes last, nearest to the picture that shows it. A finish keeps only what ended the game.
  const text = race.log
    .slice(race.end ? -1 : 0)
    .map((event) => tellEvent(t, race, event))
    .join('\n');
  if (race.end) return [{ ...seats, text: `${seats.text}\n-# ${text}` }];
  return [seats, { heading: t.chutes.heading.log(), text }];
}

export function view(race: Race, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const words = t.chutes.setting;
  const setting = [
    words[race.board](),
    race.moves === 'manual' && !race.isParty && words.manual(),
    race.hasBegun && words.round(race),
  ];
  const telling = race.isParty
    ? tellParty(t, race, context)
    : { ...tell(t, race, context), sections: sections(t, race) };
  return {
    title: `${EMOJI} ${race.isParty ? t.chutes.party.title() : t.chutes.title()}`,
    color: race.end ? FINISHED_COLOR : COLOR,
    text: lines(`-# ${setting.filter(Boolean).join(' · ')}`, ...telling.notes),
    sections: telling.sections,
    callout: lines(...telling.callout),
    picture: telling.picture,
    rows: controls(t, race),
  };
}
