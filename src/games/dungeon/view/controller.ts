// The private looks at a raid. The controller has no picture, so that a press on it is answered at once.
import { type Catalogue, wordsFor } from '../../../language/catalogues.ts';
import type { Refused, ViewContext } from '../../game.ts';
import type { Player } from '../../player.ts';
import { tookPart } from '../../table/results.ts';
import { seated, seatOf } from '../../table/seats.ts';
import type { View } from '../../view.ts';
import { pictureOf } from '../picture/picture.ts';
import { COIN, type Direction, EXIT, FLOOR, flood, pointOf, UNSEEN, WALL } from '../rules/grid.ts';
import { goldNeeded } from '../rules/party.ts';
import { type KnownRaid, lookRows } from '../rules/sight.ts';
import type { Action, Raider, Refusal } from '../rules/state.ts';
import { TOKENS, tokenOf } from '../rules/tokens.ts';
import { deadlineOf, goalOf, TORCHLIGHT } from './board.ts';
import { verdictOf } from './finish.ts';
import { pad, seatButtons } from './pad.ts';
import { mapHeading, nameOf } from './words.ts';

const EMOJI: Record<string, string> = {
  ...Object.fromEntries(TOKENS.map(({ letter, emoji }) => [letter, emoji])),
  [WALL]: '🟫',
  [FLOOR]: '⬛',
  [COIN]: '🪙',
  [EXIT]: '🚪',
  [UNSEEN]: '▪️',
};

/** Where the nearest known tile of a kind lies, such as "3 north, 1 east". */
function bearing(t: Catalogue, raid: KnownRaid, raider: Raider, tile: string): string | null {
  const nearest = flood(raid, [raider.at]).order.find((place) => raid.tiles[place] === tile && place !== raider.at);
  if (nearest === undefined) return null;
  const [x, y] = pointOf(raid, nearest);
  const [ownX, ownY] = pointOf(raid, raider.at);
  const leg = (steps: number, ahead: Direction, back: Direction): string[] =>
    steps === 0 ? [] : [t.dungeon.leg[steps > 0 ? ahead : back]({ steps: Math.abs(steps) })];
  return [...leg(y - ownY, 'S', 'N'), ...leg(x - ownX, 'E', 'W')].join(', ');
}

function adviceFor(t: Catalogue, raid: KnownRaid, raider: Raider): string {
  const { advice } = t.dungeon;
  const needsGold = goldNeeded(raid, raider) > 0;
  if (needsGold && raid.tiles[raider.at] === COIN) return advice.onCoin();
  if (raider.mishap) return advice[raider.mishap]();
  if (needsGold && raid.tiles[raider.at] === EXIT) return advice.onExit();
  const where = bearing(t, raid, raider, needsGold ? COIN : EXIT);
  if (where) return advice[needsGold ? 'nearestCoin' : 'nearestExit']({ where });
  return needsGold ? advice.noCoin() : advice.noExit();
}

export function purseOf(t: Catalogue, raid: KnownRaid, raider: Raider): string {
  const needed = goldNeeded(raid, raider);
  return t.dungeon.holding[needed > 0 ? raid.options.mode : 'enough']({ gold: raider.gold, needed });
}

export function controller(raid: KnownRaid, viewer: Player, context: ViewContext): View<Action> | Refused<Refusal> {
  const t = wordsFor(context);
  const words = t.dungeon.controller;
  const card = { title: t.dungeon.title(), color: TORCHLIGHT };
  const raider = seatOf(raid, viewer.id);
  const { join, leave } = seatButtons(t);
  if (raid.end) return { ...card, text: words.over({ verdict: verdictOf(t, raid).join('\n') }), rows: [] };
  if (!raid.hasBegun) return { refusal: { why: 'notStarted' } };
  if (!raider) return { ...card, text: words.notSeated(), rows: [[join]] };
  if (raider.escapedAt !== undefined) return { ...card, text: words.out({ who: nameOf(t, raider) }), rows: [] };
  const sight = lookRows(raid, raider, (seen) => tokenOf(seen).letter);
  const lines = [
    nameOf(t, raider),
    purseOf(t, raid, raider),
    ...sight.map((row) => [...row].map((tile) => EMOJI[tile]).join('')),
    adviceFor(t, raid, raider),
    context.paused ? words[tookPart(raider) ? 'paused' : 'pausedUntilStep']() : deadlineOf(t, raid, context),
  ];
  return { ...card, text: lines.join('\n'), rows: [...pad(t, { act: { do: 'look' } }), [leave]] };
}

/** The known map with every raider on it. */
export function mapPanel(raid: KnownRaid, context: ViewContext): View<Action> | Refused<Refusal> {
  if (!raid.hasBegun) return { refusal: { why: 'notStarted' } };
  const t = wordsFor(context);
  const names = seated(raid).map((raider) => nameOf(t, raider));
  const text = [mapHeading(t, raid), goalOf(t, raid), names.join(' · ')].join('\n');
  return { title: t.dungeon.title(), color: TORCHLIGHT, text, picture: pictureOf(raid, t), rows: [] };
}
