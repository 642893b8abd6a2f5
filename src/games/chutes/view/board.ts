import type { ViewContext } from '../../game.ts';
import type { Section, View } from '../../view.ts';
import { counted, timestamp } from '../../words.ts';
import { boardPicture } from '../picture/picture.ts';
import { BOARDS, START } from '../rules/board.ts';
import { chancesAt, settledSquare, showChance } from '../rules/chances.ts';
import { meanSpins } from '../rules/odds.ts';
import { winnerOf } from '../rules/results.ts';
import { hasRoom } from '../rules/seating.ts';
import {
  type Action,
  isAway,
  isCpu,
  isHostAway,
  isLobby,
  isPresent,
  LAST_JOINING_ROUND,
  MAX_SEATS,
  type Seat,
  seatOf,
  seatOnTurn,
  type Table,
} from '../rules/state.ts';
import { controls } from './controls.ts';
import { COLOR, EMOJI, showSeat, showSquare, TITLE, tellEvent } from './words.ts';

const FINISHED_COLOR = 0xf5b82e;

function lobbyText(table: Table): string {
  const host = seatOf(table, table.hostId);
  const lines = [
    `Climb the ladders, dodge the chutes, and be first to land exactly on **${BOARDS[table.board].lastSquare}**.`,
  ];
  if (!host || isHostAway(table)) lines.push('Press **Join** to play. Anyone seated can press **Start**.');
  else lines.push(`Press **Join** to play. ${showSeat(host)} presses **Start** when everyone is in.`);
  if (table.seats.length === 1) lines.push('Starting alone is practice.');
  return lines.join('\n');
}

function prompt(table: Table, seat: Seat): string {
  const who = showSeat(seat);
  if (isAway(seat)) return `A CPU is spinning for ${who}…`;
  if (isCpu(seat)) return `${who} is spinning…`;
  if (!table.hand) {
    const needed = BOARDS[table.board].lastSquare - seat.square;
    return `${who}, your spin!${needed <= 6 ? ` A **${needed}** wins.` : ''}`;
  }
  const { spin, isLifted } = table.hand;
  if (!isLifted) return `${who} spun **${spin}**. Press the square your piece is on to lift it.`;
  return `${who}, count **${counted(spin, 'square')}** on and press where your piece lands.`;
}

function playText(table: Table, context: ViewContext): string {
  if (table.desertedAt !== null) return 'Everyone is away. Press **Spin** to take your seat back.';
  const seat = seatOnTurn(table);
  const lines = [prompt(table, seat)];
  if (isPresent(seat) && table.dueAt !== null && !context.paused) {
    lines.push(`The turn plays itself ${timestamp(context.toUnixMs(table.dueAt), 'R')}.`);
  }
  if (table.seats.some(isAway)) lines.push('Back again? Press **Spin** at any time to take your seat back.');
  if (hasRoom(table)) lines.push(`Anyone can **Join** until round ${LAST_JOINING_ROUND} ends.`);
  return lines.join('\n');
}

function endText(table: Table): string {
  const winner = winnerOf(table);
  if (winner && table.end === 'walkover') return `🏆 ${showSeat(winner)} wins: everyone else left.`;
  if (winner) {
    const spins = counted(winner.spins, 'spin');
    if (isAway(winner)) return `The CPU playing for ${showSeat(winner)} finished first, in ${spins}.`;
    if (table.seats.length > 1) return `🏆 ${showSeat(winner)} wins in ${spins}!`;
    const mean = meanSpins(BOARDS[table.board], START).toFixed(1);
    return `🏁 ${showSeat(winner)} finished in ${spins}. The average on this board is ${mean}.`;
  }
  if (table.end === 'stopped') return 'This game was ended early, with no winner.';
  if (isLobby(table)) return 'This table closed before the game began.';
  if (table.end === 'expired') return 'Nobody came back, so this game expired.';
  return table.end === 'walkover'
    ? 'The race was called off: nobody stayed to play it out.'
    : 'Everyone left the game.';
}

function seatNote(seat: Seat): string {
  if (seat.hasLeft) return ' · left';
  return isAway(seat) ? ' · away' : '';
}

function playersSection(table: Table): Section {
  if (table.seats.length === 1) {
    const seat = seatOnTurn(table);
    const toGo = meanSpins(BOARDS[table.board], settledSquare(table, seat)).toFixed(1);
    const text = `${showSeat(seat)} ${showSquare(seat.square)} · ${toGo} spins to go on average`;
    return { heading: isLobby(table) ? `1 of ${MAX_SEATS} seats` : 'Practice', text };
  }
  const chances = chancesAt(table);
  const lines = table.seats.map((seat) => {
    const chance = chances.get(seat);
    if (chance === undefined) return `${showSeat(seat)}${seatNote(seat)}`;
    const line = `${showSeat(seat)} · **${showChance(chance)}**`;
    if (isLobby(table)) return line;
    return `${line} · ${showSquare(seat.square)}${seatNote(seat)}${seat === seatOnTurn(table) ? ' ◂ on turn' : ''}`;
  });
  const heading = isLobby(table) ? `${table.seats.length} of ${MAX_SEATS} seats · chance to win` : 'Chance to win';
  return { heading, text: lines.join('\n') };
}

/** By square, with equal squares sharing a place. Leavers come last and have none. */
function standingsSection(table: Table): Section {
  const stayed = table.seats.filter((seat) => !seat.hasLeft).sort((a, b) => b.square - a.square);
  const lines = [...stayed, ...table.seats.filter((seat) => seat.hasLeft)].map((seat) => {
    if (seat.hasLeft) return `${showSeat(seat)} left ${showSquare(seat.square)}`;
    const place = stayed.findIndex((other) => other.square === seat.square) + 1;
    const luck = `🪜 ${seat.ladders} 🛝 ${seat.chutes}`;
    return `\`${place}\` ${showSeat(seat)} ${showSquare(seat.square)} · ${luck}${seatNote(seat)}`;
  });
  return { heading: 'Standings', text: lines.join('\n') };
}

function sections(table: Table): Section[] {
  if (table.end && isLobby(table)) return [];
  const seats = table.end ? standingsSection(table) : playersSection(table);
  if (table.log.length === 0) return [seats];
  // The newest move comes last, right above the picture that shows it.
  return [seats, { heading: 'Last moves', text: table.log.map((event) => tellEvent(table, event)).join('\n') }];
}

function mainText(table: Table, context: ViewContext): string {
  if (table.end) return endText(table);
  return isLobby(table) ? lobbyText(table) : playText(table, context);
}

export function view(table: Table, context: ViewContext): View<Action> {
  const footer = [`${BOARDS[table.board].name} board`];
  if (table.moves === 'manual') footer.push('Move your own piece');
  if (!isLobby(table)) footer.push(`Round ${table.round}`);
  return {
    title: `${EMOJI} ${TITLE}`,
    color: table.end ? FINISHED_COLOR : COLOR,
    text: mainText(table, context),
    sections: sections(table),
    picture: table.end && isLobby(table) ? undefined : boardPicture(table),
    footer: footer.join(' · '),
    rows: controls(table),
  };
}
