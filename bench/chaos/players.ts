// How people play each game, going only by the messages in their channel.
import { MAX_QUEUED } from '../../src/games/dungeon/rules/running.ts';
import type { Random } from '../../src/games/random.ts';
import type { Member, Message, OptionValues, Outcome, StandIn } from '../../src/playground/stand-in.ts';
import { choicesOf, labelsOf, offersOf, textOf } from '../../test/support/messages.ts';
import { type Move, sessionIdOf, showsEnd, type Told, type Witness } from './witness.ts';
import { below, type Room } from './world.ts';

export interface Seat {
  discord: StandIn;
  witness: Witness;
  random: Random;
  room: Room;
  /** False once the process that the turn began with is being killed. */
  isOn(): boolean;
}

/** Makes one move, or does what it takes to have a game to make one in. */
export type Turn = (seat: Seat) => Promise<unknown>;

export function run(seat: Seat, person: Member, command: string, values?: OptionValues): Promise<Outcome> {
  const { channel } = seat.room;
  return seat.witness.watch(channel.id, seat.discord.run(person, channel, command, values));
}

export function press({ discord, witness }: Seat, person: Member, board: Message, label: string): Promise<Outcome> {
  return witness.watch(board.channelId, discord.press(person, board, label, { stale: true }));
}

/** Says yes, if the command asks first. */
export async function runConfirmed(seat: Seat, person: Member, command: string): Promise<void> {
  const { message } = await run(seat, person, command);
  if (message && labelsOf(message).includes('Yes')) await press(seat, person, message, 'Yes');
}

function boardOf({ discord, room }: Seat, title: string): Message | undefined {
  const boards = discord.messages(room.channel).filter((message) => textOf(message).includes(title));
  return boards.findLast((message) => sessionIdOf(message) !== undefined);
}

/** `read` judges an answer that shows the game. */
async function move(
  seat: Seat,
  counter: string,
  action: Promise<Outcome>,
  read: (text: string) => Told,
): Promise<void> {
  const made: Move = { counter, told: 'unsure' };
  seat.witness.moves.push(made);
  made.outcome = await action;
  const { type, message } = made.outcome;
  if (!message || type === 6) return;
  const text = textOf(message);
  // A press on a game that has ended is answered with its result, as is the press that ended it.
  if (message.components.length > 0) made.told = seat.room.isRough || showsEnd(message) ? 'unsure' : read(text);
  else if (message.privateTo && !/went wrong|can't post/.test(text)) made.told = 'refused';
}

/** Those that the board lists, which are not all. */
export function guessesIn(text: string): { number: number; room: string }[] {
  const rows = [...text.matchAll(/^ ?(\d+) +(\d+) +(\d+) +(\d+) +\d+\.\d/gm)];
  return rows.map(([, number, ...room]) => ({ number: Number(number), room: room.join() }));
}

const playGold: Turn = async (seat) => {
  const { discord, witness, random, room } = seat;
  const isTeam = room.number % 4 === 0;
  const person = isTeam ? random.pick(room.people) : room.people[0];
  const board = boardOf(seat, "Pot O' Gold");
  const luck = below(random, 100);
  if (luck < 3) return run(seat, person, random.pick(['gold show', 'gold show', 'gold quit', 'gold daily']));
  if (board && showsEnd(board) && (isTeam || luck < 50)) return press(seat, person, board, 'Play again');
  if (!board && isTeam) return run(seat, person, 'gold start', { team: true });

  const [x = 0, y = 0, z = 0] = [0, 0, 0].map(() => below(random, 100));
  const guess = (action: Promise<Outcome>): Promise<void> =>
    move(seat, `guesses ${person.id}`, action, (text) =>
      guessesIn(text).at(-1)?.room === `${x},${y},${z}` ? 'counted' : 'unsure',
    );
  if (!board || showsEnd(board) || luck > 70) return guess(run(seat, person, 'gold guess', { x, y, z }));
  if (luck > 45) {
    const [offer = 'Guess'] = offersOf(board);
    const offered = offer.split(' ').slice(1).join();
    const isTaken = (text: string): boolean => guessesIn(text).at(-1)?.room === offered;
    // In a team, a tap that a teammate's came before is answered with the same board.
    return move(seat, `guesses ${person.id}`, press(seat, person, board, offer), (text) =>
      !isTeam && isTaken(text) ? 'counted' : 'unsure',
    );
  }
  const { modal } = await press(seat, person, board, 'Guess');
  if (!modal || !seat.isOn()) return undefined;
  return guess(witness.watch(room.channel.id, discord.submit(person, modal, { x: `${x}`, y: `${y}`, z: `${z}` })));
};

const playChutes: Turn = async (seat) => {
  const { random, room } = seat;
  const [ann, bob] = room.people;
  const board = boardOf(seat, 'Chutes and Ladders');
  const luck = below(random, 100);
  if (luck < 3) return run(seat, bob, 'chutes show');
  if (!board) return run(seat, ann, 'chutes start', { cpus: room.number % 5 === 0 ? 2 : 0 });
  if (showsEnd(board)) return press(seat, ann, board, 'Rematch');
  const text = textOf(board);
  if (labelsOf(board).includes('Start')) {
    if (room.number % 4 !== 1 && !text.includes(bob.name)) return press(seat, bob, board, 'Join');
    return press(seat, random.pick(room.people), board, 'Start');
  }
  const person = room.people.find(({ name }) => text.includes(`**${name}**, your spin`)) ?? random.pick(room.people);
  const lastMove = (shown: string): string => shown.match(/^.*(spun \*\*|timed out|joined|is back).*$/gm)?.at(-1) ?? '';
  const spin = (action: Promise<Outcome>): Promise<void> =>
    move(seat, `spins ${person.id}`, action, (shown) =>
      lastMove(shown).includes(`**${person.name}** spun`) ? 'counted' : 'unsure',
    );
  if (luck < 20) return spin(run(seat, person, 'chutes spin'));
  // Some press twice.
  return Promise.all(Array.from({ length: luck > 90 ? 2 : 1 }, () => spin(press(seat, person, board, 'Spin'))));
};

function readStep(text: string): Told {
  if (/gold · bumped/.test(text)) return 'refused';
  return /\d gold$/m.test(text) ? 'counted' : 'unsure';
}

/** A run, a bump and a kept press all count. Only a full queue drops a press. */
function readRun(text: string): Told {
  const kept = text.match(/gold · next (.*)$/m)?.[1]?.match(/\p{Extended_Pictographic}/gu) ?? [];
  return /\d gold( ·.*)?$/m.test(text) && kept.length < MAX_QUEUED ? 'counted' : 'unsure';
}

const playDungeon: Turn = async (seat) => {
  const { random, room } = seat;
  // Raiders who meet can be moved aside, and share a board's answers, so only a lone raider's moves are counted.
  const isAlone = room.number % 4 < 2;
  const classic = room.number % 4 === 0;
  const people = isAlone ? room.people.slice(0, 1) : room.people;
  const person = random.pick(people);
  const board = boardOf(seat, 'Dungeon of Dooom');
  const luck = below(random, 100);
  if (luck < 3) return run(seat, person, luck < 2 ? 'dungeon show' : 'dungeon quit');
  if (!board) {
    const mode = random.pick(['race', 'race', 'team']);
    return run(seat, person, 'dungeon start', {
      size: 'small',
      bots: isAlone ? 0 : 2,
      level: 'hard',
      mode,
      classic,
    });
  }
  if (showsEnd(board)) return press(seat, person, board, 'Rematch');
  if (labelsOf(board).includes('Start')) return press(seat, person, board, luck < 30 ? 'Join' : 'Start');
  if (textOf(board).includes('on a coin')) return press(seat, person, board, 'Pick up');
  const step = (raider: Member): Promise<Outcome> => press(seat, raider, board, random.pick(['⬆️', '⬇️', '➡️', '⬅️']));
  if (isAlone) return move(seat, `steps ${sessionIdOf(board)}`, step(person), classic ? readStep : readRun);
  return Promise.all(people.map(step));
};

export const playDuel: Turn = async (anywhere) => {
  const { discord, witness, random } = anywhere;
  const room = { ...anywhere.room, channel: anywhere.room.duelChannel ?? anywhere.room.channel };
  const seat = { ...anywhere, room };
  const [person, opponent] = random.shuffled(room.people) as [Member, Member];
  const seen = discord.messages(room.channel, person).filter((message) => textOf(message).includes('Gold duel'));
  const shared = seen.findLast(({ privateTo }) => !privateTo);
  if (!shared || below(random, 100) < 3) return run(seat, person, 'duel', { opponent });
  if (labelsOf(shared).includes('Accept')) return press(seat, person, shared, 'Accept');
  if (showsEnd(shared)) return press(seat, person, shared, 'Rematch');
  const own = seen.findLast((message) => message.privateTo && sessionIdOf(message) === sessionIdOf(shared));
  if (!own || !choicesOf(own).includes('Guess')) return press(seat, person, shared, 'Open my board');
  const tap = discord.press(person, own, random.pick(offersOf(own)), { stale: true });
  return witness.watchMove(room.channel.id, `guesses ${person.id}`, tap);
};

export const TURNS: readonly Turn[] = [playGold, playChutes, playDungeon];
