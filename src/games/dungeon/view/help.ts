import type { Catalogue } from '../../../language/catalogues.ts';
import type { View } from '../../view.ts';
import { MONSTER_EMOJI } from '../picture/figures.ts';
import { IDLE_MS } from '../rules/clock.ts';
import { LIVE_COLOR } from './board.ts';

export function helpPage(t: Catalogue): View {
  const { help } = t.dungeonCommand;
  return {
    title: `🏰 ${help.title({ game: t.dungeon.title() })}`,
    color: LIVE_COLOR,
    text: '',
    // A phone shows the end of a message, so the rules come after the commands.
    callout: [
      `**${help.rulesHeading()}**\n${help.running()}`,
      help.modes(),
      `${MONSTER_EMOJI} ${help.monster()}`,
      help.sight(),
    ].join('\n\n'),
    sections: [
      { heading: help.commandsHeading(), text: help.commands() },
      { heading: help.fairPlayHeading(), text: help.fairPlay({ seconds: IDLE_MS / 1000 }) },
    ],
    rows: [
      [{ label: help.start(), emoji: '🏰', style: 'primary', intent: { command: 'help', args: ['play', 'dungeon'] } }],
    ],
  };
}
