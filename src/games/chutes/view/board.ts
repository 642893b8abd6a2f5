// The board that a table shares, from lobby to finish.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import type { ViewContext } from '../../game.ts';
import { isPlaced } from '../../table/order.ts';
import { hasRoom } from '../../table/seating.ts';
import { isAway, isCpu, isDeserted, isPresent } from '../../table/seats.ts';
import { unrankedWinNote } from '../../table/view.ts';
import type { Section, View } from '../../view.ts';
import { lines, timestamp } from '../../words.ts';
import { type ChanceLine, chartPicture, roughChance } from '../picture/chart.ts';
import { lobbyPicture } from '../picture/lobby.ts';
import { boardPicture } from '../picture/picture.ts';
import { chancesOverTime, comebackOf } from '../rules/history.ts';
import { meanSpins } from '../rules/odds.ts';
import { finisherOf, finishesOf, winnersOf } from '../rules/results.ts';
import { type Action, type ChutesSeat, type ChutesTable, LAST_JOINING_ROUND, seatOnTurn } from '../rules/state.ts';
import { SPINS, START, TRACKS } from '../rules/track.ts';
import { house } from '../rules/turns.ts';
import { controls } from './controls.ts';
import { partyContent } from './party/board.ts';
import { playersSection, standingsSection } from './seats.ts';
import {
  type BoardContent,
  COLOR,
  describeEvent,
  EMOJI,
  howItStarts,
  SHORT_NAME_LENGTH,
  showSeat,
  whyNoWinner,
} from './words.ts';

const FINISHED_COLOR = 0xf5b82e;

function lobby(t: Catalogue, table: ChutesTable): BoardContent {
  const words = t.chutes.lobby;
  return {
    notes: [
      words.goal({ square: TRACKS[table.board].lastSquare }),
      table.seats.length === 1 && words.alone(),
      `-# ${words.party({ seats: CROWD_SEATS })}`,
    ],
    callout: [howItStarts(t, table)],
    picture: lobbyPicture(t, table),
  };
}

function prompt(t: Catalogue, table: ChutesTable, seat: ChutesSeat): string {
  const words = t.chutes.turn;
  const who = showSeat(t, seat, SHORT_NAME_LENGTH);
  if (isAway(seat)) return words.standIn({ who });
  if (isCpu(seat)) return words.cpu({ who });
  if (table.hand) return words[table.hand.isLifted ? 'place' : 'lift']({ who, spin: table.hand.spin });
  const needed = TRACKS[table.board].lastSquare - seat.square;
  return needed <= SPINS.length ? words.spinToWin({ who, needed }) : words.spin({ who });
}

function underWay(t: Catalogue, table: ChutesTable, context: ViewContext): BoardContent {
  const words = t.chutes.turn;
  const picture = boardPicture(t, table);
  if (isDeserted(table)) return { notes: [], callout: [words.deserted()], picture };
  const seat = seatOnTurn(table);
  const deadline = { when: timestamp(context.toUnixMs(table.dueAt), 'R') };
  return {
    notes: [
      table.seats.some(isAway) && words.comeBack(),
      hasRoom(house, table) && words.stillOpen({ round: LAST_JOINING_ROUND }),
    ],
    callout: [isPresent(seat) && !context.paused && `-# ${words.playsItself(deadline)}`, prompt(t, table, seat)],
    picture,
  };
}

function finished(t: Catalogue, table: ChutesTable, finisher: ChutesSeat): BoardContent {
  const words = t.chutes.end;
  const slots = { who: showSeat(t, finisher), spins: finisher.spins };
  if (table.seats.length === 1) {
    const callout = [words.practice({ ...slots, mean: meanSpins(TRACKS[table.board], START) })];
    return { notes: [], callout, picture: boardPicture(t, table) };
  }
  if (!isPlaced(finisher)) return wonBehindStandIn(t, table, finisher);
  const verdict = table.end === 'walkover' ? t.table.walkover.won(slots) : words.won(slots);
  const unranked = unrankedWinNote(t, finishesOf(table));
  if (!table.history) return { notes: [], callout: [verdict, unranked], picture: boardPicture(t, table) };
  const series = chancesOverTime(table);
  const lineOf = (seat: ChutesSeat): ChanceLine => ({
    token: seat.token,
    chances: series[table.seats.indexOf(seat)] ?? [],
  });
  const comeback = comebackOf(lineOf(finisher).chances);
  const story = comeback ? words.comeback({ chance: roughChance(t, comeback.chance) }) : words.neverSlipped();
  return {
    notes: [],
    callout: [verdict, table.end === 'played' && story, unranked],
    picture: chartPicture(t, lineOf(finisher), table.seats.filter((seat) => seat !== finisher).map(lineOf)),
  };
}

function wonBehindStandIn(t: Catalogue, table: ChutesTable, finisher: ChutesSeat): BoardContent {
  const words = t.chutes.end;
  const winners = winnersOf(table).map((seat) => showSeat(t, seat));
  const callout = [
    words.standInWon({ who: showSeat(t, finisher), spins: finisher.spins }),
    winners.length > 0 && words.furthestWon({ who: t.list(winners) }),
    unrankedWinNote(t, finishesOf(table)),
  ];
  return { notes: [], callout, picture: boardPicture(t, table) };
}

function turnBasedContent(t: Catalogue, table: ChutesTable, context: ViewContext): BoardContent {
  if (!table.end) return table.hasBegun ? underWay(t, table, context) : lobby(t, table);
  const finisher = finisherOf(table);
  if (finisher) return finished(t, table, finisher);
  return { notes: [], callout: [whyNoWinner(t, table)], picture: table.hasBegun ? boardPicture(t, table) : undefined };
}

function sections(t: Catalogue, table: ChutesTable): Section[] {
  if (table.end && !table.hasBegun) return [];
  const seats = table.end ? standingsSection(t, table) : playersSection(t, table);
  if (table.log.length === 0) return [seats];
  // The newest move comes last, nearest to the picture that shows it. A finish keeps only what ended the game.
  const text = table.log
    .slice(table.end ? -1 : 0)
    .map((event) => describeEvent(t, table, event))
    .join('\n');
  if (table.end) return [{ ...seats, text: `${seats.text}\n-# ${text}` }];
  return [seats, { heading: t.chutes.heading.log(), text }];
}

export function view(table: ChutesTable, context: ViewContext): View<Action> {
  const t = wordsFor(context);
  const words = t.chutes.setting;
  const setting = [
    words[table.board](),
    table.moves === 'manual' && !table.isParty && words.manual(),
    table.hasBegun && !table.isParty && words.round(table),
  ];
  const content = table.isParty
    ? partyContent(t, table, context)
    : { ...turnBasedContent(t, table, context), sections: sections(t, table) };
  return {
    title: `${EMOJI} ${table.isParty ? t.chutes.party.title() : t.chutes.title()}`,
    color: table.end ? FINISHED_COLOR : COLOR,
    text: lines(`-# ${setting.filter(Boolean).join(' · ')}`, ...content.notes),
    sections: content.sections,
    callout: lines(...content.callout),
    picture: content.picture,
    rows: controls(t, table),
  };
}
