import type { Catalogue } from '../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import type { Game } from '../../game.ts';
import type { Button, View } from '../../view.ts';
import { DEFAULT_ROUNDS, MAX_ROUNDS } from '../rules/state.ts';
import { EMOJI, frame, lookOf } from './look.ts';

/** `games` are those that the server has on. */
export function helpPage(t: Catalogue, games: readonly Game[]): View {
  const { help, helpHeading: heading } = t.night;
  const looks = games.filter(({ crowd }) => crowd).map(({ id }) => lookOf(t, { games }, id));
  const open: Button = {
    label: help.open(),
    emoji: EMOJI,
    style: 'primary',
    intent: { command: 'help', args: ['play', 'night'] },
  };
  return {
    ...frame(t),
    text: help.course({ seats: CROWD_SEATS, rounds: DEFAULT_ROUNDS, most: MAX_ROUNDS }),
    sections: [
      ...looks.map(({ emoji, title, rules }) => ({ heading: `${emoji} ${title}`, text: rules })),
      { heading: heading.points(), text: `${t.night.formula()}\n${help.ranking()}` },
      { heading: heading.seats(), text: help.seats() },
      { heading: heading.host(), text: help.host() },
    ],
    rows: [[open]],
  };
}
