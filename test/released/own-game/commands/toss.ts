// Frozen: a command written against the first release's contract. It is never edited to suit a later one.
import { games } from '../games/list.ts';
import { rehearse, toss } from '../games/toss/game.ts';
import type { Answer, Command, CommandRequest, Hall, Request } from './command.ts';
import { act, explained, GAME_OVER, playAction, showGame, startGame } from './play.ts';

const subcommand = (name: string) => ({ type: 1 as const, name, description: name });

function run(request: CommandRequest, hall: Hall): Answer {
  if (request.subcommand === 'about') {
    const text = [...games.map((game) => game.title.concat(': ', game.pitch)), ...rehearse(request.user)].join('\n');
    const rows = [[{ label: 'Play', intent: { command: 'toss', args: ['Pressed'] } }]];
    return { page: { title: 'About', color: 0, text, rows }, to: 'caller' };
  }
  if (request.subcommand === 'start') return startGame(request, hall, toss, toss.defaultOptions);
  const session = hall.referee.find(toss, 'channel', request.place, request.user.id);
  if (!session) return { say: GAME_OVER };
  if (request.subcommand === 'show') return showGame(request, hall, session);
  if (request.subcommand === 'toss') return playAction(request, hall, session, { do: 'toss' });
  const verdict = act(request, hall, session, { do: 'toss' });
  return verdict.kind === 'refused' ? explained(toss, verdict.refusal) : { panel: 'faces', of: session };
}

export const tossCommand: Command = {
  definition: {
    name: 'toss',
    description: 'Toss',
    options: ['about', 'start', 'show', 'toss', 'peek'].map(subcommand),
  },
  run,
  press: (request: Request, [motto = '']: string[], hall: Hall): Answer => startGame(request, hall, toss, { motto }),
};
