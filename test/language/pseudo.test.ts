import { describe, expect, test } from 'vitest';
import { commands } from '../../src/commands/list.ts';
import { games } from '../../src/games/list.ts';
import { translated } from '../../src/language/catalogues.ts';
import { withoutPerson } from '../../src/referee/people.ts';
import { begin, contextOf, PEOPLE, play, runsOf, samplesOf, viewsOf } from '../games/random-play.ts';
import { pseudo, strayEnglish, textsIn, wordsDrawn } from './pseudo.ts';

/** A choice may be named by its id, as an option is, or begin with it. */
function choiceNames({ choices = [], options = [] }) {
  return [choices.map(({ name, value }) => name.replace(new RegExp(`^${value}(:|$)`), '')), options.map(choiceNames)];
}

test.each(commands.map((command) => [command.definition.name, command]))(
  '/%s is described in the language asked for',
  (_name, command) => {
    const { definition } = translated(command, pseudo);
    expect(strayEnglish([textsIn(definition), choiceNames(definition)])).toEqual([]);
  },
);

function textsOfPlay(game, runs) {
  const { ranking, career } = game;
  const { title, pitch } = translated(game, pseudo);
  const { rule, howToJoin } = translated(ranking, pseudo);
  const texts = [title, pitch, rule, howToJoin, career?.describe(undefined, 0, pseudo)];
  function look(table, viewer, isDrawn) {
    for (const [, view] of viewsOf(game, table, viewer, pseudo.language)) {
      texts.push(textsIn(view), isDrawn && view.picture ? wordsDrawn(view.picture) : []);
    }
    texts.push(textsIn(game.form?.(table.state, viewer, pseudo)));
  }
  for (const { options, seed } of runs) {
    const end = play(game, options, seed, (table, { player }, count, refusal) => {
      if (refusal) texts.push(game.explain(refusal, pseudo));
      if (count < 5 || count % 23 === 0) look(table, player, count === 0 || count === 23);
    });
    look(end, PEOPLE[0], true);
    const results = game.outcome(end.state);
    for (const result of ranking.annotate?.(results, () => undefined) ?? results) {
      if (result.ranked) texts.push(ranking.describe(ranking.tally(undefined, result), pseudo));
      texts.push(ranking.best?.describe(3, pseudo), career?.describe(career.advance(undefined, result), 0, pseudo));
    }
    look({ ...end, state: withoutPerson(end.state, PEOPLE[0].id, 'gone:1') }, PEOPLE[1], false);
    const closed = begin(game, options, seed);
    game.close(closed.state, seed % 2 ? 'expired' : 'stopped', contextOf(closed));
    look(closed, PEOPLE[0], false);
  }
  return texts;
}

for (const game of games) {
  const runs = runsOf(await samplesOf(game));
  test(`${game.title} shows no English in another language`, () => {
    expect(strayEnglish(textsOfPlay(game, runs))).toEqual([]);
  });
}

describe('the check notices English', () => {
  const [game] = games;
  const strayWith = (change) => {
    const view = (state, context) => change(game.view(state, context));
    return strayEnglish(textsOfPlay({ ...game, view }, [{ options: game.defaultOptions, seed: 0 }]));
  };
  const inPicture = (part) => (view) => ({ ...view, picture: { ...view.picture, ...part } });

  test.each([
    ['a footer', (view) => ({ ...view, footer: 'Oops' })],
    ['alt text', inPicture({ alt: 'Oops' })],
    ['a text board', inPicture({ text: () => '```\nOops\n```' })],
    ['a picture', inPicture({ draw: (pen) => pen.fillText('Oops', 0, 0) })],
  ])('in %s', (_place, change) => {
    expect(strayWith(change)).toEqual(['Oops']);
  });
});
