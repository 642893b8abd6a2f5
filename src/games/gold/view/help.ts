import type { Catalogue } from '../../../language/catalogues.ts';
import type { View } from '../../view.ts';
import { goldRules } from '../rules/pot-o-gold.ts';
import { GOLD_COLOR } from './board.ts';

export function helpView({ gold: { help, button } }: Catalogue): View {
  return {
    title: help.title(),
    color: GOLD_COLOR,
    text: [help.aim(), help.detector(), help.ranges(), help.nextTime()].join('\n\n'),
    sections: [
      { heading: help.commandsHeading(), text: help.commands() },
      { heading: help.tipHeading(), text: help.tip() },
    ],
    rows: [
      [
        {
          label: button.start(),
          emoji: '💰',
          style: 'primary',
          intent: { command: 'help', args: ['play', goldRules.id] },
        },
      ],
    ],
  };
}
