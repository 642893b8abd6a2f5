// How a crowd's room is played: by the playground's pretend members, at a rush, and a host who keeps a game going.
import { english } from '../../src/language/catalogues.ts';
import { type AutoPlayer, createAutoPlayer } from '../../src/playground/crowd/auto-player.ts';
import { createMemberClient, createRng, type MemberActions } from '../../src/playground/crowd/member-client.ts';
import type { Member, Outcome, StandIn } from '../../src/playground/stand-in.ts';
import { labelsOf, textOf } from '../../test/support/messages.ts';
import type { Mode } from './modes.ts';
import { press, run, runConfirmed, type Seat, type Turn } from './players.ts';
import { below } from './world.ts';

/** By what a press does, the stored number that it may add one to. */
const COUNTERS: Record<string, string> = { choose: 'spins', dip: 'race guesses', run: 'runs' };

/** Whether these moves were shown is judged from the frames, so here they only bound how many may be stored. */
function watchedActions({ discord, witness, room }: Seat, person: Member): MemberActions {
  const watch = (counter: string | undefined, action: Promise<Outcome>): Promise<Outcome> =>
    counter
      ? witness.watchMove(room.channel.id, `${counter} ${person.id}`, action)
      : witness.watch(room.channel.id, action);
  return {
    ...discord,
    press: (...args: Parameters<StandIn['press']>) =>
      watch(COUNTERS[/"do":"(\w+)"/.exec(args[2])?.[1] ?? ''], discord.press(...args)),
  };
}

/** They remember their games from one of the bot's lives to the next. */
const autoPlayers = new WeakMap<Member, AutoPlayer>();

async function playAs(seat: Seat, person: Member): Promise<unknown> {
  const rng = createRng(seat.random.int(1, 2 ** 30));
  const player =
    autoPlayers.get(person) ??
    createAutoPlayer(createMemberClient(watchedActions(seat, person), person, seat.room.channel.id, rng));
  autoPlayers.set(person, player);
  return player.play();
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

const MINUTE_MS = 60_000;
/** A hundred people need a while to join. */
const LOBBY_MS = 30_000;
const LINES_A_TURN = 1 / 8;
/** By channel, when its latest night was to start. */
const scheduledFor = new Map<string, number>();

/** Chats, and schedules a night for the next minute or so whenever the last is over or was called off. */
async function organise(seat: Seat, { values }: Mode): Promise<unknown> {
  const { discord, random, room } = seat;
  if (random.chance(LINES_A_TURN)) discord.say(random.pick(room.people), room.channel, 'gg');
  const isOn = discord.messages(room.channel).some((message) => labelsOf(message).includes('Join'));
  // A round that everyone has left expires only if no player asks to see it.
  const isPaused = discord.messages(room.channel).some((message) => textOf(message).includes(english.common.paused()));
  if (isOn && !isPaused && random.chance(1 / 50)) return run(seat, room.people[0], 'night show');
  if (isOn || Date.now() < (scheduledFor.get(room.channel.id) ?? 0)) return undefined;
  // A board may have been deleted, or the bot shut out.
  if ((await run(seat, room.people[0], 'night show')).message?.content !== english.night.noNight()) return undefined;
  const startsAt = Math.ceil((Date.now() + LOBBY_MS) / MINUTE_MS) * MINUTE_MS;
  const [day = '', time = ''] = new Date(startsAt).toISOString().slice(0, 16).split('T');
  scheduledFor.set(room.channel.id, startsAt);
  return run(seat, room.people[0], 'night schedule', { ...values, day, time });
}

export function crowdTurns(mode: Mode): Turn[] {
  const seats = Array.from({ length: mode.people }, (_, index) => index);
  return [
    (seat) => (mode.isScheduled ? organise : host)(seat, mode),
    ...seats.map(
      (index): Turn =>
        (seat) =>
          playAs(seat, seat.room.people[index] ?? seat.room.people[0]),
    ),
  ];
}
