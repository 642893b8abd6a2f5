// The text that the boards, panels and help page share: names, moves, callouts and refusals.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { hasRoom } from '../../table/seating.ts';
import { isCpu } from '../../table/seats.ts';
import { explainAtTable, lobbyCallout, rivalsLeftEarly, seatName } from '../../table/view.ts';
import type { Section } from '../../view.ts';
import { lengthOfTime, nameIn } from '../../words.ts';
import { TOKENS } from '../picture/tokens.ts';
import type { ChutesEvent, ChutesSeat, ChutesTable, Refusal } from '../rules/state.ts';
import { overshoots, TRACKS } from '../rules/track.ts';
import { house } from '../rules/turns.ts';

export const EMOJI = '🪜';
export const COLOR = 0x1f9e9a;
/** Keeps a line of the log, or the callout, from wrapping twice on a phone. */
export const SHORT_NAME_LENGTH = 16;

export function showSeat(t: Catalogue, seat: ChutesSeat, maxNameLength?: number): string {
  return `${TOKENS[seat.token].emoji} ${seatName(t, seat, maxNameLength)}`;
}

/** Give the `seat` at a party, where several may have one token. */
export function describeEvent(
  t: Catalogue,
  table: ChutesTable,
  event: ChutesEvent,
  seat: ChutesSeat | undefined = table.seats.find(({ token }) => token === event.token),
): string {
  const who = seat ? showSeat(t, seat, SHORT_NAME_LENGTH) : TOKENS[event.token].emoji;
  if (event.kind !== 'move') return t.chutes.news[event.kind]({ who });
  const track = TRACKS[table.board];
  const { spin, from, to } = event;
  const landed = from + spin;
  const slots = {
    who,
    spin,
    from,
    to,
    landed,
    needed: track.lastSquare - from,
    how: event.timedOut ? 'timeout' : 'press',
  };
  if (overshoots(track, from, spin)) return t.chutes.move.tooFar(slots);
  return t.chutes.move[to === landed ? 'plain' : to > landed ? 'ladder' : 'chute'](slots);
}

type Lines = (string | false | undefined)[];

/** The parts of a board that depend on the game's phase and on whether it is a party. */
export interface BoardContent {
  notes: Lines;
  sections?: Section[];
  callout: Lines;
  picture: Picture | undefined;
}

export function howItStarts(t: Catalogue, table: ChutesTable): string {
  // A full party still takes people, into its queue.
  const isOpen = table.isParty || hasRoom(house, table);
  return lobbyCallout(t, table, (host) => showSeat(t, host, SHORT_NAME_LENGTH), isOpen);
}

export function whyNoWinner(t: Catalogue, table: ChutesTable): string {
  const words = t.chutes.end;
  if (table.end === 'stopped') return words.stopped();
  if (!table.hasBegun) return words.neverBegan();
  if (table.end === 'expired') return words.expired();
  if (table.end === 'abandoned') return words.abandoned();
  return rivalsLeftEarly(t, table, (seat) => showSeat(t, seat)) ?? words.nobodyStayed();
}

export function explain(refusal: Refusal, t: Catalogue): string | null {
  const words = t.chutes.refusal;
  switch (refusal.why) {
    case 'doublePress':
      return null;
    case 'notYourTurn':
      return words.notYourTurn({ name: isCpu(refusal) ? seatName(t, refusal) : nameIn(t, refusal.player) });
    case 'alreadySpun':
      return words.alreadySpun(refusal);
    case 'notYourSquare':
      return words.notYourSquare(refusal);
    case 'miscounted':
      return words[refusal.pressed > refusal.from + refusal.spin ? 'countedPast' : 'countedShort'](refusal);
    case 'alreadyChosen':
      return t.chutes.piece.chosen(refusal);
    case 'roundMissed':
    case 'roundOver':
      return words[refusal.why](refusal);
    case 'partyUnderWay':
      return words.partyUnderWay({ wait: lengthOfTime(t, refusal.waitMs) });
    case 'finished':
    case 'chooseFirst':
    case 'tokenTaken':
    case 'stale':
    case 'spunForYou':
    case 'tooSoon':
    case 'justWon':
    case 'spinFirst':
    case 'liftFirst':
      return words[refusal.why]();
    default:
      return explainAtTable(refusal, t);
  }
}
