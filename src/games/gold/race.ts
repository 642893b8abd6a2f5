// The gold race as a `Game`: its rules, views and leaderboard.
import { translatable } from '../../language/catalogues.ts';
import type { Game } from '../game.ts';
import { crowdForm } from '../table/crowd.ts';
import { isHarmlessAtTable } from '../table/view.ts';
import { raceScoring } from './rules/race/results.ts';
import { crowdRules, raceRules, USUAL_DIFFICULTY } from './rules/race/rules.ts';
import type { RaceTypes } from './rules/race/state.ts';
import { triesToWin } from './rules/ranking.ts';
import { raceView } from './view/race/board.ts';
import { panels, raceForm } from './view/race/panels.ts';
import { recording } from './view/race/recording.ts';
import { EMOJI, explainInRace } from './view/race/words.ts';

export const race: Game<RaceTypes> = {
  ...raceRules,
  ...translatable((t) => ({ title: t.race.title(), pitch: t.race.pitch() })),
  emoji: EMOJI,
  showCommand: '/gold show',
  view: raceView,
  panels,
  isPlayedOnPads: ({ hasBegun }) => hasBegun,
  recording,
  form: raceForm,
  explain: explainInRace,
  isHarmless: isHarmlessAtTable,
  crowd: crowdForm(
    crowdRules,
    translatable((t) => ({ title: t.race.title(), rules: t.race.inTwoLines() })),
  ),
  ranking: {
    ...raceScoring,
    ...translatable((t) => ({ rule: t.race.ranking.rule(), howToJoin: t.race.ranking.howToJoin() })),
    describe: (tally, t) => t.race.ranking.line(tally),
    best: {
      // Tries in buildings of different sizes do not compare. Only a win counts, or a finish would list 25 bests.
      of: (result) =>
        result.facts.foundInMs !== null && result.facts.difficulty === USUAL_DIFFICULTY ? triesToWin(result) : null,
      describe: (tries, t) => t.gold.tries({ tries }),
    },
  },
};
