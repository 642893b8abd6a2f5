// The picture of the Look panel: the tiles around one raider, twice as large as on the board.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Picture } from '../../../pictures/picture.ts';
import { lines } from '../../words.ts';
import { COIN, DIRECTIONS, EXIT, FLOOR, isOpen, pointOf, stepFrom, UNSEEN, WALL } from '../rules/grid.ts';
import { inside, raiderAt } from '../rules/queries.ts';
import { type KnownRaid, lookRows } from '../rules/sight.ts';
import type { Raider } from '../rules/state.ts';
import { TOKENS, tokenOf } from '../rules/tokens.ts';
import { MONSTER_EMOJI } from './figures.ts';
import { windowAround } from './framing.ts';
import { drawLitArea, type Frame } from './lit-area.ts';
import { figureOf, monsterSeen } from './scene.ts';
import { bearing } from './text-board.ts';
import { darkness } from './tiles.ts';
import { isWithin, type Span } from './window.ts';

const SPAN: Span = { columns: 13, rows: 11 };
const TILE_PIXELS = 28;
const FRAME: Frame = { width: SPAN.columns * TILE_PIXELS, height: SPAN.rows * TILE_PIXELS };

const MONSTER = 'M';
const EMOJI: Record<string, string> = {
  ...Object.fromEntries(TOKENS.map(({ letter, emoji }) => [letter, emoji])),
  [MONSTER]: MONSTER_EMOJI,
  [WALL]: '🟫',
  [FLOOR]: '⬛',
  [COIN]: '🪙',
  [EXIT]: '🚪',
  [UNSEEN]: '▪️',
};

/** The 5 by 5 tiles around the raider, as emoji. */
function emojiView(raid: KnownRaid, raider: Raider): string {
  return lookRows(raid, raider, (seen) => tokenOf(seen).letter, MONSTER)
    .map((row) => [...row].map((tile) => EMOJI[tile]).join(''))
    .join('\n');
}

function whereTheMonsterIs(raid: KnownRaid, raider: Raider, t: Catalogue): string[] {
  const monster = monsterSeen(raid);
  return monster ? [t.dungeon.alt.monsterFrom({ where: bearing(t, raid, raider.at, monster.at) })] : [];
}

function describe(raid: KnownRaid, raider: Raider, t: Catalogue): string {
  const { alt, compass, creature } = t.dungeon;
  const [x, y] = pointOf(raid, raider.at);
  const open = DIRECTIONS.filter((to) => isOpen(raid, stepFrom(raid, raider.at, to))).map((to) => compass[to]());
  const own = { creature: creature[tokenOf(raider).creature](), column: x + 1, row: y + 1, ways: t.list(open) };
  const inTheWay = DIRECTIONS.flatMap((to) => raiderAt(raid, stepFrom(raid, raider.at, to)) ?? []).map((other) =>
    alt.raiderFrom({ creature: creature[tokenOf(other).creature](), where: bearing(t, raid, raider.at, other.at) }),
  );
  return [alt.closeUp(own), ...inTheWay, ...whereTheMonsterIs(raid, raider, t)].join(' ');
}

export function closeUp(raid: KnownRaid, raider: Raider, t: Catalogue, now: number): Picture {
  return {
    ...FRAME,
    alt: describe(raid, raider, t),
    // The monster gives chase from further away than the emoji reach.
    text: () => lines(...(raid.monster?.isAwake ? whereTheMonsterIs(raid, raider, t) : []), emojiView(raid, raider)),
    backdrop: darkness,
    draw(pen) {
      const window = windowAround(raid, raider, SPAN);
      const isNear = ({ at }: { at: number }): boolean => isWithin(window, pointOf(raid, at));
      const others = inside(raid)
        .filter((other) => other !== raider && isNear(other))
        .map((other) => ({ ...figureOf(raid, other, now), run: [], queued: [] }));
      const figures = [...others, { ...figureOf(raid, raider, now), isViewer: true }];
      const monster = monsterSeen(raid);
      const isThreat = monster && (isNear(monster) || monster.preyId === raider.player.id);
      drawLitArea(pen, FRAME, { grid: raid, window, figures, monster: isThreat ? monster : undefined });
    },
  };
}
