// What stands in for the picture.
import type { Catalogue } from '../../../language/catalogues.ts';
import { codeBlock } from '../../words.ts';
import { COIN, EXIT, FLOOR, placesOf, pointOf, UNSEEN, withTile } from '../rules/grid.ts';
import { inside } from '../rules/party.ts';
import type { KnownRaid } from '../rules/sight.ts';
import { tokenOf } from '../rules/tokens.ts';
import { pathOf, starOf } from './way-out.ts';
import { isWithin, windowOn } from './window.ts';

const PATH_MARK = '*';

/** The dungeon in a code block, with a letter for each raider and a key. */
export function textBoard(raid: KnownRaid, t: Catalogue): string {
  if (!raid.hasBegun) return '';
  const winner = raid.end ? starOf(raid) : undefined;
  const walked = new Set(winner ? pathOf(raid, winner) : []);
  let tiles = [...raid.tiles].map((tile, place) => (tile === FLOOR && walked.has(place) ? PATH_MARK : tile)).join('');
  const shown = winner ? [...inside(raid), winner] : inside(raid);
  for (const raider of shown) tiles = withTile(tiles, raider.at, tokenOf(raider).letter);
  const window = windowOn(raid);
  const rows = Array.from({ length: window.rows }, (_, row) => {
    const start = (window.top + row) * raid.width + window.left;
    return tiles.slice(start, start + window.columns).replaceAll(UNSEEN, '~');
  });
  const { key } = t.dungeon;
  const entries = shown.map((raider) => {
    const { emoji, letter } = tokenOf(raider);
    return `\`${letter}\` ${isWithin(window, pointOf(raid, raider.at)) ? emoji : key.offTheEdge({ emoji })}`;
  });
  entries.push(`\`${COIN}\` ${key.gold()}`, `\`${EXIT}\` ${key.exit()}`);
  if (raid.tiles.includes(UNSEEN)) entries.push(`\`~\` ${key.unseen()}`);
  if (winner) entries.push(`\`${PATH_MARK}\` ${key.wayOut()}`);
  return `${codeBlock(rows)}\n${entries.join(' · ')}`;
}

export function altText(raid: KnownRaid, t: Catalogue): string {
  const { alt, creature } = t.dungeon;
  if (!raid.hasBegun) return alt.lobby({ count: raid.seats.length });
  const raiders = inside(raid).map((raider) => {
    const [x, y] = pointOf(raid, raider.at);
    return alt.raider({ creature: creature[tokenOf(raider).creature](), column: x + 1, row: y + 1 });
  });
  return [alt.map({ coins: placesOf(raid, COIN).length, exits: placesOf(raid, EXIT).length }), ...raiders].join(' ');
}
