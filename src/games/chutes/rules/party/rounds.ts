// A party's round: everyone chooses Short or Long, and then every piece moves at once.
import type { Context, Refused } from '../../../game.ts';
import { isCpu, isPresent, seated } from '../../../table/seats.ts';
import {
  type Action,
  CHOICES,
  type Choice,
  type ChutesEvent,
  type ChutesSeat,
  type ChutesStep,
  type ChutesTable,
  type Move,
  type Refusal,
  refuse,
} from '../state.ts';
import { SPINS, START, squareAfter, TRACKS } from '../track.ts';
import { advance, DOUBLE_PRESS_MS } from '../turns.ts';
import { cpuChoice, isBest, meanRoundsToFirstFinish, SPINS_OF } from './odds.ts';
import { CLOSING_ROUNDS, hasFinished, isDecided, lastRound, stillRacing, stillToChoose } from './standing.ts';

export const ROUND_MS = 12_000;
/** The first round is longer, since everyone has to find their token. */
const FIRST_ROUND_MS = 20_000;
/** A round stays open this long past the time shown, since its board arrives late and a press takes time to come back. */
export const GRACE_MS = 2000;

const CHOICE_MARKS: Record<Choice, string> = { short: 's', long: 'l' };

interface PartySpin {
  /** Null if the player made no choice in that round. */
  choice: Choice | null;
  spin: number;
  from: number;
  to: number;
}

/** A seat's `spun` has two characters a round: `s`, `l` or `-` for no choice, and then the spin. */
function recordSpin(seat: ChutesSeat, choice: Choice | undefined, spin: number): void {
  seat.spun = `${seat.spun ?? ''}${choice ? CHOICE_MARKS[choice] : '-'}${spin}`;
}

export function spinsOf(table: ChutesTable, seat: ChutesSeat): PartySpin[] {
  const spins: PartySpin[] = [];
  for (const entry of seat.spun?.match(/../g) ?? []) {
    const from = spins.at(-1)?.to ?? START;
    const spin = Number(entry[1]);
    const choice = CHOICES.find((each) => CHOICE_MARKS[each] === entry[0]) ?? null;
    spins.push({ choice, spin, from, to: squareAfter(TRACKS[table.board], from, spin) });
  }
  return spins;
}

/** Their move in the last round that was played, if they had one. */
export function moveOf(table: ChutesTable, seat: ChutesSeat): Move | undefined {
  const last = table.seats.every(({ spins }) => spins <= seat.spins) ? spinsOf(table, seat).at(-1) : undefined;
  return (
    last && { kind: 'move', token: seat.token, spin: last.spin, from: last.from, to: last.to, timedOut: !last.choice }
  );
}

/** The share of their rounds in which they made the best choice. */
export function bestShare(table: ChutesTable, seat: ChutesSeat): number {
  const best = spinsOf(table, seat).filter(({ choice, from }) => choice && isBest(TRACKS[table.board], from, choice));
  return best.length / Math.max(1, seat.spins);
}

export function roundLengthMs(table: ChutesTable): number {
  return table.round === 1 ? FIRST_ROUND_MS : ROUND_MS;
}

export function openRound(table: ChutesTable, { now }: Context): void {
  table.dueAt = now + roundLengthMs(table) + GRACE_MS;
}

/** A player who made no choice gets the plain 1 to 6 spinner, so that waiting is never as good as choosing. */
function spinPiece(table: ChutesTable, seat: ChutesSeat, { random }: Context): Move {
  const track = TRACKS[table.board];
  const choice = isCpu(seat) ? cpuChoice(track, seat.square, random) : seat.choice;
  const timedOut = !choice && isPresent(seat);
  if (timedOut) seat.misses++;
  const spin = random.pick(choice ? SPINS_OF[choice] : SPINS);
  recordSpin(seat, choice, spin);
  delete seat.choice;
  seat.spins++;
  return advance(track, seat, spin, timedOut);
}

export function playRound(table: ChutesTable, context: Context): ChutesEvent[] {
  const moves = stillRacing(table).map((seat) => spinPiece(table, seat, context));
  if (isDecided(table) || table.round >= (lastRound(table) ?? Infinity)) table.end = 'played';
  else {
    table.round++;
    openRound(table, context);
  }
  return moves;
}

export function playRoundIfAllChose(table: ChutesTable, context: Context): ChutesEvent[] {
  const isReady = stillRacing(table).some(isPresent) && stillToChoose(table).length === 0;
  return isReady ? playRound(table, context) : [];
}

export function roundsLeft(table: ChutesTable, last: number): number {
  return Math.max(1, last - table.round + 1);
}

/** An estimate for those who wait for the next game, rounded to whole minutes if it is over one. */
export function timeLeftMs(table: ChutesTable): number {
  const last = lastRound(table);
  const squares = seated(table).map(({ square }) => square);
  const rounds = last
    ? roundsLeft(table, last)
    : meanRoundsToFirstFinish(TRACKS[table.board], squares) + CLOSING_ROUNDS;
  const ms = rounds * ROUND_MS;
  return ms > 60_000 ? Math.round(ms / 60_000) * 60_000 : ms;
}

/** The next round's board can arrive between two taps. A second choice within this time is taken for a double tap. */
export const DOUBLE_TAP_MS = 750;

type ChoicePress = Extract<Action, { do: 'choose' }>;

function refuseChoice(
  table: ChutesTable,
  seat: ChutesSeat,
  press: ChoicePress,
  now: number,
): Refused<Refusal> | undefined {
  const sinceLastMs = seat.spunOnTurn > 0 ? now - seat.spunAt : Infinity;
  const isRepeat = press.round === seat.spunOnTurn && (press.round < table.round || press.choice === seat.choice);
  if (isRepeat && sinceLastMs < DOUBLE_PRESS_MS) return refuse('doublePress');
  if (hasFinished(table, seat)) return refuse('finished');
  // A later repeat is told that the first press counted.
  if (seat.choice && (press.round !== table.round || isRepeat)) {
    return { refusal: { why: 'alreadyChosen', choice: seat.choice, round: table.round } };
  }
  if (press.round !== table.round) {
    return { refusal: { why: press.round > seat.spunOnTurn ? 'roundMissed' : 'roundOver', round: table.round } };
  }
  return !seat.choice && sinceLastMs < DOUBLE_TAP_MS ? refuse('doublePress') : undefined;
}

/** Handles Short or Long. A button names its round, and counts for no other. The choice can change until then. */
export function pressChoice(table: ChutesTable, seat: ChutesSeat, press: ChoicePress, context: Context): ChutesStep {
  const refused = refuseChoice(table, seat, press, context.now);
  if (refused) return refused;
  seat.choice = press.choice;
  seat.spunOnTurn = table.round;
  seat.spunAt = context.now;
  return { events: playRoundIfAllChose(table, context) };
}
