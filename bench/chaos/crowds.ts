// How a crowd's room is played: by the playground's pretend members, at a rush, and a host who keeps a game going.
import { type Guest, welcome } from '../../src/playground/crowd/guest.ts';
import { type Hands, visit } from '../../src/playground/crowd/visitor.ts';
import { whimsFrom } from '../../src/playground/crowd/whims.ts';
import type { Member, Outcome, StandIn } from '../../src/playground/stand-in.ts';
import { labelsOf, textOf } from '../../test/support/messages.ts';
import type { Mode } from './modes.ts';
import { press, run, runConfirmed, type Seat, type Turn } from './players.ts';
import { below } from './world.ts';

/** By what a press does, the stored number that it may add one to. */
const COUNTERS: Record<string, string> = { choose: 'spins', dip: 'race guesses', run: 'runs' };

/** Whether these moves were shown is judged from the frames, so here they only bound how many may be stored. */
function watchedHands({ discord, witness, room }: Seat, person: Member): Hands {
  const watch = (counter: string | undefined, action: Promise<Outcome>): Promise<Outcome> =>
    counter
      ? witness.watchMove(room.channel.id, `${counter} ${person.id}`, action)
      : witness.watch(room.channel.id, action);
  return {
    ...discord,
    press: (...args: Parameters<StandIn['press']>) =>
      watch(COUNTERS[/"do":"(\w+)"/.exec(args[2])?.[1] ?? ''], discord.press(...args)),
    submit: (...args: Parameters<StandIn['submit']>) => watch(COUNTERS.dip, discord.submit(...args)),
  };
}

/** They remember their games from one of the bot's lives to the next. */
const guests = new WeakMap<Member, Guest>();

async function playAs(seat: Seat, person: Member): Promise<unknown> {
  const whims = whimsFrom(seat.random.int(1, 2 ** 30));
  const guest = guests.get(person) ?? welcome(visit(watchedHands(seat, person), person, seat.room.channel.id, whims));
  guests.set(person, guest);
  return guest.play();
}

async function host(seat: Seat, { start, values }: Mode): Promise<unknown> {
  const { discord, random, room } = seat;
  const [person] = room.people;
  const board = discord.messages(room.channel).findLast(({ components }) => components.length > 0);
  const luck = below(random, 200);
  // Starting again brings back a board that was deleted, or that the bot was shut out of.
  if (!board || luck < 4) return run(seat, person, start, values);
  if (luck === 4 && Number(values.rounds) > 2) return runConfirmed(seat, person, 'night skip');
  const labels = labelsOf(board);
  const again = ['Rematch', 'Again'].find((label) => labels.includes(label));
  if (again) return press(seat, person, board, again);
  if (!labels.includes('Start')) return undefined;
  const missing = room.people.find(({ name }) => !textOf(board).includes(name));
  return missing ? press(seat, missing, board, 'Join') : press(seat, person, board, 'Start');
}

export function crowdTurns(mode: Mode): Turn[] {
  const seats = Array.from({ length: mode.people }, (_, index) => index);
  return [
    (seat) => host(seat, mode),
    ...seats.map(
      (index): Turn =>
        (seat) =>
          playAs(seat, seat.room.people[index] ?? seat.room.people[0]),
    ),
  ];
}
