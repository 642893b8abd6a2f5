// What Discord is told of `/dungeon`.
import { SlashCommandBuilder, type SlashCommandSubcommandBuilder } from 'discord.js';
import { shippedMaps } from '../../games/dungeon/maps/files.ts';
import { MAX_BOTS } from '../../games/dungeon/rules/choices.ts';
import { DIRECTIONS } from '../../games/dungeon/rules/grid.ts';
import { PLANS, SIZES } from '../../games/dungeon/rules/plans.ts';
import { LEVELS } from '../../games/dungeon/rules/skills.ts';
import { MODES } from '../../games/dungeon/rules/state.ts';
import { mapTitle } from '../../games/dungeon/view/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import type { Definition } from '../command.ts';

const WITHOUT_OPTIONS = ['look', 'pickup', 'hello', 'id', 'map', 'show', 'quit', 'connect', 'help'] as const;

function defineStart(t: Catalogue, start: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  const { option, choice } = t.dungeonCommand;
  const addList = (name: keyof typeof option, choices: { name: string; value: string }[]): unknown =>
    start.addStringOption((list) => list.setName(name).setDescription(option[name]()).addChoices(choices));
  addList(
    'mode',
    MODES.map((value) => ({ name: choice[value](), value })),
  );
  addList(
    'size',
    SIZES.map((value) => ({ name: choice[value]({ seats: PLANS[value].seats }), value })),
  );
  start.addIntegerOption((bots) =>
    bots.setName('bots').setDescription(option.bots()).setMinValue(0).setMaxValue(MAX_BOTS),
  );
  addList(
    'level',
    LEVELS.map((value) => ({ name: choice[value](), value })),
  );
  start.addBooleanOption((fog) => fog.setName('fog').setDescription(option.fog()));
  addList(
    'map',
    [...shippedMaps()].map(([value, map]) => ({ name: `${value}: ${mapTitle(t, map.name)}`, value })),
  );
  start.addAttachmentOption((file) => file.setName('file').setDescription(option.file()));
  return start.addBooleanOption((classic) => classic.setName('classic').setDescription(option.classic()));
}

export function defineDungeon(t: Catalogue): Definition {
  const { description, subcommand, option, choice } = t.dungeonCommand;
  const named = (
    name: keyof typeof subcommand,
    builder: SlashCommandSubcommandBuilder,
  ): SlashCommandSubcommandBuilder => builder.setName(name).setDescription(subcommand[name]());
  const command = new SlashCommandBuilder()
    .setName('dungeon')
    .setDescription(description())
    .addSubcommand((start) => defineStart(t, named('start', start)))
    .addSubcommand((join) => named('join', join))
    .addSubcommand((move) =>
      named('move', move).addStringOption((direction) =>
        direction
          .setName('direction')
          .setDescription(option.direction())
          .setRequired(true)
          .addChoices(DIRECTIONS.map((value) => ({ name: choice[value](), value }))),
      ),
    );
  for (const name of WITHOUT_OPTIONS) command.addSubcommand((builder) => named(name, builder));
  return command.toJSON();
}
