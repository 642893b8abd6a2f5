import type { Catalogue } from '../../../language/catalogues.ts';
import { CROWD_SEATS } from '../../crowd.ts';
import { MOVES_TO_BE_BEATEN } from '../../table/results.ts';
import { MISSES_UNTIL_AWAY } from '../../table/seats.ts';
import type { Button, View } from '../../view.ts';
import { lengthOfTime } from '../../words.ts';
import { meanSpins } from '../rules/odds.ts';
import { spinsToGo } from '../rules/party/odds.ts';
import { ROUND_MS } from '../rules/party/rounds.ts';
import { CLOSING_ROUNDS } from '../rules/party/standing.ts';
import { LAST_JOINING_ROUND, MAX_SEATS } from '../rules/state.ts';
import { START, TRACKS } from '../rules/track.ts';
import { COLOR, EMOJI } from './words.ts';

function partyHelp(t: Catalogue): string {
  return t.chutes.help.party({
    seats: CROWD_SEATS,
    wait: lengthOfTime(t, ROUND_MS),
    rounds: CLOSING_ROUNDS,
    best: spinsToGo(TRACKS.classic, START),
    plain: meanSpins(TRACKS.classic, START),
  });
}

export function helpPage(t: Catalogue, turnTimeoutMs: number): View {
  const { help, helpHeading: heading } = t.chutes;
  const boards = Object.values(TRACKS).map((track) =>
    help.board({ id: track.id, squares: track.lastSquare, spins: Math.round(meanSpins(track, START)) }),
  );
  const open: Button = {
    label: help.open(),
    emoji: EMOJI,
    style: 'primary',
    intent: { command: 'help', args: ['play', 'chutes'] },
  };
  return {
    title: `${EMOJI} ${t.chutes.title()}`,
    color: COLOR,
    text: help.rules(),
    sections: [
      { heading: heading.commands(), text: help.commands({ seats: MAX_SEATS, round: LAST_JOINING_ROUND }) },
      { heading: heading.party(), text: partyHelp(t) },
      { heading: heading.boards(), text: boards.join('\n') },
      { heading: heading.manual(), text: help.manual() },
      { heading: heading.chances(), text: help.chances() },
      {
        heading: heading.away(),
        text: help.away({ timeout: lengthOfTime(t, turnTimeoutMs), misses: MISSES_UNTIL_AWAY }),
      },
      { heading: heading.ranking(), text: help.ranking({ spins: MOVES_TO_BE_BEATEN }) },
    ],
    rows: [[open]],
  };
}
