// What a player needs is also in the text and the alt text, for screen readers and for channels with no pictures.
import { expect, test } from 'vitest';
import { sectionTexts, viewPayload } from '../../src/discord/messages/payload.ts';
import { chutes } from '../../src/games/chutes/game.ts';
import { dungeon } from '../../src/games/dungeon/game.ts';
import { gold } from '../../src/games/gold/game.ts';
import { games } from '../../src/games/list.ts';
import { seededRandom } from '../../src/games/random.ts';
import { wordsFor } from '../../src/language/catalogues.ts';
import { drawn, person } from './dungeon/support.ts';
import { actionsOn, advance, contextOf, play, viewContext, viewsOf } from './random-play.ts';

const people = Array.from({ length: 25 }, (_, index) => ({
  id: String(index + 1),
  name: `Alexandra Smith of Macedon ${index}`,
}));

function heatOf(game) {
  const table = { now: 0, random: seededRandom(1), state: undefined };
  table.state = game.crowd.begin(people, contextOf(table));
  // A night plays Chutes on the quick board, whose text is shorter.
  if (game.id === 'chutes') table.state.board = 'classic';
  return table;
}

test.each(games.filter(({ crowd }) => crowd))(
  '$title for 25 loses no part of its finish in a plain message',
  (game) => {
    const [table, dice] = [heatOf(game), seededRandom(2)];
    for (let step = 0; !game.outcome(table.state); step++) {
      const player = people[step % people.length];
      const actions = actionsOn(game, table, player, dice).filter(({ do: verb }) => !/leave|quit/.test(verb));
      advance(game, table, { player, action: actions.length > 0 ? dice.pick(actions) : undefined, waitMs: 200 });
    }
    for (const language of ['de', 'ru']) {
      for (const [, view] of viewsOf(game, table, people[0], language)) {
        const { content } = viewPayload(view, { sessionId: 1, gameId: game.id }, 'bare', wordsFor({ language })).body;
        for (const part of [view.text, ...sectionTexts(view), view.picture?.text()])
          expect(content).toContain(part ?? '');
      }
    }
  },
);

test('a party explains its cards only where they are drawn', () => {
  const view = chutes.view(heatOf(chutes).state, viewContext(0));
  const mentionsCards = (rendering) =>
    JSON.stringify(viewPayload(view, { sessionId: 1, gameId: 'chutes' }, rendering, wordsFor({})).body).includes(
      'Your card',
    );
  expect([{ png: Buffer.alloc(0) }, 'text', 'bare'].map(mentionsCards)).toEqual([true, false, false]);
});

test("a hunt's alt text has every distance that its text board has", () => {
  const numbersIn = (text) => text.match(/(?<![#\d.])\d+(\.\d)?/g);
  let withTwoClues = 0;
  play(gold, gold.defaultOptions, 0, ({ state }) => {
    const { picture } = gold.view(state, viewContext(0));
    if (!/^#\d/m.test(picture.text())) return;
    withTwoClues++;
    expect(numbersIn(picture.alt.slice(picture.alt.indexOf('From the warmest')))).toEqual(numbersIn(picture.text()));
  });
  expect(withTwoClues).toBeGreaterThan(1);
});

const look = ({ raid }) => dungeon.panels.look.view(raid, person(1), viewContext(0));

test('Look says in text where the monster is, beyond the tiles that it shows', () => {
  expect(look(drawn(['#1...M.GE#'])).picture.text()).toMatch(/^The monster is 4 east\.\n/);
});

test('Look names whoever is in the way, and still gives the way to a coin after a bump', () => {
  const table = drawn(['#G.12..E#']);
  table.walk(1, 'E');
  expect(look(table).picture.alt).toContain('Toad: 1 east.');
  expect(look(table).callout).toContain('You bumped into someone. Nearest coin: 2 west.');
});

test('the text of /dungeon map has every row of the largest map, and whoever asked', () => {
  const { state } = heatOf(dungeon);
  const [asker] = state.seats;
  for (const at of [state.tiles.indexOf('.'), state.tiles.lastIndexOf('.')]) {
    asker.at = at;
    const [, grid] = dungeon.panels.map.view(state, asker.player, viewContext(0)).picture.text().split('```');
    expect([grid.trim().split('\n').length, grid.includes('f')]).toEqual([25, true]);
  }
});
