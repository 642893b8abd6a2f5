import type { Catalogue } from '../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import type { Game } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { DEFAULT_ROUNDS, MAX_ROUNDS } from '../rules/state.ts';
import { EMOJI, roundTextsOf, titleAndColor } from './words.ts';

/** `games` are those that the server has on. */
export function helpPage(t: Catalogue, games: readonly Game[]): View {
  const { help, helpHeading: heading } = t.night;
  const offered = games.filter(({ crowd }) => crowd).map(({ id }) => roundTextsOf(t, { games }, id));
  const open: Button = {
    label: help.open(),
    emoji: EMOJI,
    style: 'primary',
    intent: { command: 'help', args: ['play', 'night'] },
  };
  return {
    ...titleAndColor(t),
    text: help.course({ seats: CROWD_SEATS, rounds: DEFAULT_ROUNDS, most: MAX_ROUNDS }),
    sections: [
      ...offered.map(({ emoji, title, rules }) => ({ heading: `${emoji} ${title}`, text: rules })),
      { heading: heading.points(), text: `${t.night.formula()}\n${help.ranking()}` },
      { heading: heading.seats(), text: help.seats() },
      { heading: heading.teams(), text: help.teams() },
      { heading: heading.host(), text: help.host() },
    ],
    rows: [[open]],
  };
}
