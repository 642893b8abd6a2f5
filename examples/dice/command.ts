import { type Command, showGame, startGame } from 'goldhall';
import { dice } from './game.ts';

export const diceCommand: Command = {
  definition: { name: 'dice', description: 'Open a round of Twenty-One, or bring its board back down' },
  run(request, hall) {
    const session = hall.referee.find(dice, 'channel', request.place, request.user.id);
    return session ? showGame(request, hall, session) : startGame(request, hall, dice, {});
  },
};
