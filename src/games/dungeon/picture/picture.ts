// The board's picture in each phase.
import type { Catalogue } from '../../../language/catalogues.ts';
import type { Pen, Picture } from '../../../pictures/picture.ts';
import { heightOf } from '../rules/grid.ts';
import { LARGEST_PLAN, PLANS } from '../rules/plans.ts';
import type { KnownRaid } from '../rules/sight.ts';
import { windowOn } from './framing.ts';
import { drawBanner, drawLitArea, type Frame, tilePixels } from './lit-area.ts';
import { figureOf, lobbyScene, monsterSeen, pathOf, raidersShown, topEscapee } from './scene.ts';
import { altText, textBoard } from './text-board.ts';
import { darkness } from './tiles.ts';
import { type Span, wholeOf } from './window.ts';

const LARGEST: Frame = { width: 640, height: 500 };
const MOST_TILES: Span = { columns: 31, rows: 23 };
/** Nobody is ever off the edge of a generated map. */
const MOST_GENERATED: Span = { columns: LARGEST_PLAN.width, rows: LARGEST_PLAN.height };
const MIN_HEIGHT = 360;
const MARGIN = 8;

/** Known before a generated map is, so that the picture keeps its size from lobby to finish. */
function frameOf({ options: { map, size } }: KnownRaid): Frame {
  const columns = Math.min(MOST_TILES.columns, (map ?? PLANS[size]).width);
  const rows = Math.min(MOST_TILES.rows, map ? heightOf(map) : PLANS[size].height);
  return { width: LARGEST.width, height: Math.max(MIN_HEIGHT, rows * tilePixels(LARGEST, columns, rows) + 2 * MARGIN) };
}

function drawLobby(pen: Pen, frame: Frame, raid: KnownRaid, t: Catalogue): void {
  const room = lobbyScene(raid);
  const window = wholeOf(room);
  const figures = room.seats.map((raider) => figureOf(room, raider, 0));
  drawLitArea(pen, frame, { grid: room, window, figures, monster: monsterSeen(room) });
  const top = (frame.height - window.rows * tilePixels(frame, window.columns, window.rows)) / 2;
  drawBanner(pen, t.dungeon.banner(), frame.width / 2, top + 36, 50);
}

function drawRaid(pen: Pen, frame: Frame, raid: KnownRaid, now: number): void {
  const winner = raid.end ? topEscapee(raid) : undefined;
  drawLitArea(pen, frame, {
    grid: raid,
    window: raid.end ? wholeOf(raid) : windowOn(raid, raid.options.map ? MOST_TILES : MOST_GENERATED),
    figures: raidersShown(raid).map((raider) => figureOf(raid, raider, now)),
    monster: monsterSeen(raid),
    path: winner && pathOf(raid, winner),
  });
}

export function pictureOf(raid: KnownRaid, t: Catalogue, now: number): Picture {
  const frame = frameOf(raid);
  return {
    width: frame.width,
    height: frame.height,
    // A sentence for each raider is most of a view's cost, and a text board has no use for it.
    get alt() {
      return altText(raid, t);
    },
    text: () => textBoard(raid, t),
    backdrop: darkness,
    draw: (pen) => (raid.hasBegun ? drawRaid(pen, frame, raid, now) : drawLobby(pen, frame, raid, t)),
  };
}
