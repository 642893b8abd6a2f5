import { SlashCommandBuilder } from 'discord.js';
import { translatable, translated, wordsFor } from '../language/catalogues.ts';
import type { Command } from './command.ts';
import { commandButton, HALL_COLOR, unknownControl } from './pages.ts';
import { startGame } from './play.ts';

/** Two long labels fit a phone's width. */
const BUTTONS_PER_ROW = 2;

export const helpCommand: Command = {
  ...translatable((t) => ({
    definition: new SlashCommandBuilder().setName('help').setDescription(t.help.description()).toJSON(),
  })),

  run(request, { games, store }) {
    const t = wordsFor(request);
    const listed = games.map((game) => ({ ...game, ...translated(game, t) }));
    const { gamesOff } = store.servers.settings(request.place.scope);
    const buttons = listed.map(({ id, title, emoji }) =>
      commandButton('help', ['play', id], { label: title, emoji, style: 'primary', disabled: gamesOff.includes(id) }),
    );
    const rows = Array.from({ length: Math.ceil(buttons.length / BUTTONS_PER_ROW) }, (_, row) =>
      buttons.slice(row * BUTTONS_PER_ROW, (row + 1) * BUTTONS_PER_ROW),
    );
    const sections = [
      ...listed.map(({ id, title, emoji, pitch }) => ({
        heading: `${emoji} ${title}`,
        text: gamesOff.includes(id) ? t.help.switchedOff() : pitch,
      })),
      { heading: t.help.pointsHeading(), text: t.overall.formula() },
      {
        heading: t.help.moreHeading(),
        text: t.help.more(),
      },
    ];
    const text = t.help.invitation();
    return { page: { title: t.help.title(), color: HALL_COLOR, text, sections, rows }, to: 'caller' };
  },

  press(request, [, gameId], hall) {
    const game = hall.games.find(({ id }) => id === gameId);
    return game ? startGame(request, hall, game, game.defaultOptions) : unknownControl(request);
  },
};
