import { SlashCommandBuilder, SlashCommandStringOption } from 'discord.js';
import { AXES, DIFFICULTIES, SIZES } from '../../games/gold/rules/building.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import type { Definition } from '../command.ts';

function difficultyOption(t: Catalogue, description: string): SlashCommandStringOption {
  const choices = DIFFICULTIES.map((name) => ({
    name: t.gold.command.difficultyChoice({ difficulty: t.gold.difficulty[name](), most: SIZES[name] - 1 }),
    value: name,
  }));
  return new SlashCommandStringOption().setName('difficulty').setDescription(description).addChoices(choices);
}

export function goldDefinition(t: Catalogue): Definition {
  return new SlashCommandBuilder()
    .setName('gold')
    .setDescription(t.gold.command.gold())
    .addSubcommand((start) =>
      start
        .setName('start')
        .setDescription(t.gold.command.start())
        .addStringOption(difficultyOption(t, t.gold.command.difficulty()))
        .addStringOption((option) => option.setName('id').setDescription(t.gold.command.id()).setMaxLength(40))
        .addBooleanOption((option) => option.setName('team').setDescription(t.gold.command.team())),
    )
    .addSubcommand((guessing) => {
      // No range here: it depends on the hunt, and the bot's own explanation says which applies.
      for (const axis of AXES) {
        guessing.addIntegerOption((option) =>
          option.setName(axis).setDescription(t.gold.command.axis({ axis })).setRequired(true),
        );
      }
      return guessing.setName('guess').setDescription(t.gold.command.guess());
    })
    .addSubcommand((command) => command.setName('daily').setDescription(t.gold.command.daily()))
    .addSubcommand((race) =>
      race
        .setName('race')
        .setDescription(t.race.command.race())
        .addStringOption(difficultyOption(t, t.race.command.difficulty())),
    )
    .addSubcommand((command) => command.setName('show').setDescription(t.gold.command.show()))
    .addSubcommand((command) => command.setName('quit').setDescription(t.gold.command.quit()))
    .addSubcommand((command) => command.setName('help').setDescription(t.gold.command.help()))
    .toJSON();
}
