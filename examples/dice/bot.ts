// The bot with Twenty-One added. It takes the arguments of `goldhall`, and with none it starts.
import { runGoldhall } from 'goldhall';
import { diceCommand } from './command.ts';
import { dice } from './game.ts';

await runGoldhall({ games: [dice], commands: [diceCommand] });
