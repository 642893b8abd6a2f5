// The private looks at a raid. The controller has no picture, so that a press on it is answered at once.
import type { Refused, ViewContext } from '../../game.ts';
import type { Player } from '../../player.ts';
import type { View } from '../../view.ts';
import { pictureOf } from '../picture/picture.ts';
import { COIN, EXIT, FLOOR, flood, pointOf, UNSEEN, WALL } from '../rules/grid.ts';
import { knownGrid, lookRows } from '../rules/sight.ts';
import { type Action, goldNeeded, type Raid, type Raider, type Refusal, raiderOf } from '../rules/state.ts';
import { TOKENS, tokenOf } from '../rules/tokens.ts';
import { deadlineOf, goalOf, TITLE, TORCHLIGHT, verdictOf } from './board.ts';
import { JOIN, LEAVE, pad } from './pad.ts';
import { MISHAP_WORDS, mapName, nameOf } from './words.ts';

// Raiders are marked in lower case, so that no letter of theirs is taken for a tile.
const EMOJI: Record<string, string> = {
  ...Object.fromEntries(TOKENS.map(({ letter, emoji }) => [letter.toLowerCase(), emoji])),
  [WALL]: '🟫',
  [FLOOR]: '⬛',
  [COIN]: '🪙',
  [EXIT]: '🚪',
  [UNSEEN]: '▪️',
};

/** Where the nearest known tile of a kind lies, such as "3 north, 1 east". */
function bearing(raid: Raid, raider: Raider, tile: string): string | null {
  const grid = knownGrid(raid);
  const nearest = flood(grid, [raider.at]).order.find((place) => grid.tiles[place] === tile && place !== raider.at);
  if (nearest === undefined) return null;
  const [x, y] = pointOf(grid, nearest);
  const [ownX, ownY] = pointOf(grid, raider.at);
  const leg = (steps: number, ahead: string, back: string): string[] =>
    steps === 0 ? [] : [`${Math.abs(steps)} ${steps > 0 ? ahead : back}`];
  return [...leg(y - ownY, 'south', 'north'), ...leg(x - ownX, 'east', 'west')].join(', ');
}

function advice(raid: Raid, raider: Raider): string {
  const needsGold = goldNeeded(raid, raider) > 0;
  if (needsGold && raid.tiles[raider.at] === COIN) return '**You are on a coin: Pick up!**';
  if (raider.mishap) return `You ${MISHAP_WORDS[raider.mishap]}.`;
  if (needsGold && raid.tiles[raider.at] === EXIT) return 'This is an exit. Come back with enough gold.';
  const what = needsGold ? 'coin' : 'exit';
  const where = bearing(raid, raider, needsGold ? COIN : EXIT);
  return where ? `Nearest ${what}: ${where}.` : `No way to ${needsGold ? 'a' : 'an'} ${what} is known. Explore!`;
}

export function purseOf(raid: Raid, raider: Raider): string {
  const needed = goldNeeded(raid, raider);
  const who = raid.options.mode === 'race' ? 'you need' : 'the party needs';
  return `You hold **${raider.gold} gold**${needed > 0 ? `, and ${who} **${needed} more**.` : '. **Get to an exit!**'}`;
}

export function controller(raid: Raid, viewer: Player, context: ViewContext): View<Action> | Refused<Refusal> {
  const card = { title: TITLE, color: TORCHLIGHT };
  const raider = raiderOf(raid, viewer.id);
  if (raid.phase === 'lobby') return { refusal: { reason: 'notBegun' } };
  if (raid.phase === 'over') return { ...card, text: `The raid is over. ${verdictOf(raid)}`, rows: [] };
  if (!raider) return { ...card, text: 'You are not in this raid. Press **Join** to play from here.', rows: [[JOIN]] };
  if (raider.escapedAt !== undefined) return { ...card, text: `${nameOf(raider)}, you are safely out!`, rows: [] };
  const sight = lookRows(raid, raider, (seen) => tokenOf(seen).letter.toLowerCase());
  const lines = [
    nameOf(raider),
    purseOf(raid, raider),
    ...sight.map((row) => [...row].map((tile) => EMOJI[tile]).join('')),
    advice(raid, raider),
    context.paused ? 'Paused. Press any button to play on.' : deadlineOf(raid, context),
  ];
  return { ...card, text: lines.join('\n'), rows: [...pad({ act: { do: 'look' } }), [LEAVE]] };
}

/** The known map with every raider on it. */
export function mapPanel(raid: Raid): View<Action> | Refused<Refusal> {
  if (raid.tiles === '') return { refusal: { reason: 'notBegun' } };
  const text = [`**${mapName(raid)}**`, goalOf(raid), raid.raiders.map(nameOf).join(' · ')].join('\n');
  return { title: TITLE, color: TORCHLIGHT, text, picture: pictureOf(raid), rows: [] };
}
