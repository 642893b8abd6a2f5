import type { Catalogue } from '../../../language/catalogues.ts';
import type { View } from '../../view.ts';
import { goldRules } from '../rules/pot-o-gold.ts';
import { raceRules } from '../rules/race/rules.ts';
import { GOLD_COLOR } from './board.ts';
import { EMOJI } from './race/words.ts';

export function helpView({ gold: { help, button }, race }: Catalogue): View {
  return {
    title: help.title(),
    color: GOLD_COLOR,
    text: [help.aim(), help.detector(), help.ranges(), help.nextTime()].join('\n\n'),
    sections: [
      { heading: help.commandsHeading(), text: help.commands() },
      { heading: help.tipHeading(), text: help.tip() },
      { heading: race.help.heading(), text: race.help.text() },
    ],
    rows: [
      [
        {
          label: button.start(),
          emoji: '💰',
          style: 'primary',
          intent: { command: 'help', args: ['play', goldRules.id] },
        },
        { label: race.help.button(), emoji: EMOJI, intent: { command: 'help', args: ['play', raceRules.id] } },
      ],
    ],
  };
}
