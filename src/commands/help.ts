import { SlashCommandBuilder } from 'discord.js';
import { POINTS_FORMULA } from '../rankings/points.ts';
import type { Command } from './command.ts';
import { commandButton, HALL_COLOR, unknownControl } from './pages.ts';
import { startGame } from './play.ts';

/** Two long labels fit a phone's width. */
const BUTTONS_PER_ROW = 2;

export const helpCommand: Command = {
  definition: new SlashCommandBuilder().setName('help').setDescription('The games, and how to start each').toJSON(),

  run(request, { games, store }) {
    const { gamesOff } = store.servers.settings(request.place.scope);
    const buttons = games.map(({ id, title, emoji }) =>
      commandButton('help', ['play', id], { label: title, emoji, style: 'primary', disabled: gamesOff.includes(id) }),
    );
    const rows = Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) =>
      buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
    );
    const sections = [
      ...games.map(({ id, title, emoji, pitch }) => ({
        heading: `${emoji} ${title}`,
        text: gamesOff.includes(id) ? 'Switched off in this server.' : pitch,
      })),
      { heading: '🏆 Overall points', text: POINTS_FORMULA },
      {
        heading: 'More',
        text: "`/leaderboard` and `/profile` show who is ahead, `/privacy` what is stored, and `/settings` a moderator's switches. Each game's command has a `help` with its rules.",
      },
    ];
    const text = 'Press a button to start a game in this channel.';
    return { page: { title: 'Welcome to Goldhall', color: HALL_COLOR, text, sections, rows }, to: 'caller' };
  },

  press(request, [, gameId], hall) {
    const game = hall.games.find(({ id }) => id === gameId);
    return game ? startGame(request, hall, game, game.defaultOptions) : unknownControl(request);
  },
};
