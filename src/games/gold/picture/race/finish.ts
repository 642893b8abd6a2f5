// The picture of a finished race: the building with a few racers' paths to the gold, and under it a strip for each
// of the best. A strip has a bar for each guess, taller and lighter the nearer it was, and a coin for the find.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { drawDisc, drawLabel, drawLine, drawPath, fillRect, type Point } from '../../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../../pictures/picture.ts';
import { codeBlock } from '../../../words.ts';
import { AXES, SIZES, warmthOf } from '../../rules/building.ts';
import type { Reading } from '../../rules/hunt.ts';
import type { Revealed, Trail } from '../../rules/race/known.ts';
import { drawBuilding, INK, middleOf, project, WARMTH_COLORS, WIDTH } from '../building.ts';
import { drawDropLine, drawPot, type Obstacle, placeTag } from '../guesses.ts';
import { COIN, DIM, drawBadge, PLAIN } from './track.ts';

/** There are few layouts, since each needs a cached backdrop. */
const FEW = { columns: 1, rows: 3, step: 48 };
const MANY = { columns: 2, rows: 6, step: 36 };
const MOST_STRIPS = MANY.columns * MANY.rows;
const MARGIN = 8;
const TEXT_BARS = '▁▂▄▆█';

function layoutFor(count: number): typeof MANY {
  return count <= FEW.rows ? FEW : MANY;
}

function stripsHeight(count: number): number {
  const { rows, step } = layoutFor(count);
  return rows * step + 2 * MARGIN;
}

function drawBars(pen: Pen, readings: Reading[], left: number, foot: number, width: number, height: number): void {
  for (const [index, { signal, trend }] of readings.entries()) {
    const x = left + index * width;
    const warmth = warmthOf(signal);
    const tall = Math.round((height * (warmth + 1)) / WARMTH_COLORS.length);
    if (trend === 'found') {
      drawDisc(pen, x + height / 2, foot - height / 2, height / 2 - 1, { fill: COIN, stroke: '#ffffff', lineWidth: 3 });
    } else {
      fillRect(pen, WARMTH_COLORS[warmth] ?? INK, x, foot - tall, width - 2, tall);
    }
  }
}

/** Best first, down the left and then down the right. */
function drawStrips(pen: Pen, trails: Trail[], top: number, colorOf: (trail: Trail) => string): void {
  const { columns, step } = layoutFor(trails.length);
  const rows = Math.ceil(trails.length / columns);
  const longest = Math.max(12, ...trails.map(({ readings }) => readings.length));
  const barWidth = Math.floor((WIDTH / columns - 2 * step - 2 * MARGIN) / longest);
  for (const [index, trail] of trails.entries()) {
    const left = (Math.floor(index / rows) * WIDTH) / columns + MARGIN;
    const middle = top + MARGIN + ((index % rows) + 0.5) * step;
    const height = step - 6;
    drawBadge(pen, trail.letter, [left + step / 2, middle], step / 2, colorOf(trail));
    drawBars(pen, trail.readings, left + step + 6, Math.round(middle + height / 2), barWidth, height);
  }
}

function textStrips(trails: Trail[]): string {
  const bar = ({ signal, trend }: Reading): string => (trend === 'found' ? '★' : TEXT_BARS.charAt(warmthOf(signal)));
  const width = Math.max(0, ...trails.map(({ letter }) => letter.length));
  return codeBlock(trails.map(({ letter, readings }) => `${letter.padEnd(width)} ${readings.map(bar).join('')}`));
}

const SCENE_HEIGHT = 290;
const BADGE_RADIUS = 19;
const SCALE = 0.76;
/** One colour for each path drawn. More paths would be hard to read. */
const PATH_COLORS = ['#4dffb0', '#ff8fd0', '#8cc8ff'];

function inScene(pen: Pen, draw: () => void): void {
  pen.save();
  pen.translate(24, -20);
  pen.scale(SCALE, SCALE);
  draw();
  pen.restore();
}

/** Only the guesses that came nearer than any before, so that the path is easy to follow. */
function stepsOf({ readings }: Trail, size: number): Point[] {
  return readings
    .filter(({ signal }, index) => readings.slice(0, index).every((earlier) => earlier.signal < signal))
    .map(({ room }) => project(middleOf(room, size)));
}

function drawPaths(pen: Pen, { difficulty, gold }: Revealed, paths: Trail[]): void {
  const size = SIZES[difficulty];
  const lines = paths.map((path, index) => ({
    ...path,
    steps: stepsOf(path, size),
    color: PATH_COLORS[index] ?? PLAIN,
  }));
  pen.lineJoin = 'round';
  drawDropLine(pen, gold, size, '#ffe98a');
  for (const { steps, color } of lines.toReversed()) {
    drawPath(pen, steps, { stroke: color, lineWidth: 5 });
    for (const step of steps) drawDisc(pen, ...step, 7, { fill: color, stroke: INK });
  }
  const pot = project(middleOf(gold, size));
  drawPot(pen, ...pot);
  const taken: Obstacle[] = [{ centre: pot, radius: 30 }];
  for (const { steps, color, letter } of lines) {
    const [start = pot] = steps;
    const tag = placeTag(start, pot, taken);
    taken.push({ centre: tag, radius: BADGE_RADIUS });
    drawLine(pen, start, tag, { stroke: color, lineWidth: 2 });
    drawBadge(pen, letter, tag, BADGE_RADIUS, color);
  }
}

function drawGoldCoordinates(pen: Pen, { gold }: Revealed): void {
  for (const [index, axis] of AXES.entries()) {
    const y = 126 + index * 56;
    drawLabel(pen, axis, 462, y, { size: 34, color: '#c9d2fa' });
    drawLabel(pen, String(gold[index]), 530, y, { size: 50, color: COIN });
  }
}

/** The building shows the paths of the first three racers, or only the viewer's own. */
export function finishPicture(race: Revealed, t: Catalogue, viewerId?: string): Picture {
  const size = SIZES[race.difficulty];
  const racers = race.trails.filter(({ readings }) => readings.length > 0);
  const own = racers.filter(({ player }) => player.id === viewerId);
  const best = racers.slice(0, MOST_STRIPS);
  const trails = own.every((trail) => best.includes(trail)) ? best : [...best.slice(0, -1), ...own];
  const paths = own.length > 0 ? own : trails.slice(0, PATH_COLORS.length);
  const height = SCENE_HEIGHT + stripsHeight(trails.length);
  const found = racers.filter(({ status }) => status === 'found').length;
  const colorOf = (trail: Trail): string => PATH_COLORS[paths.indexOf(trail)] ?? (trail.place ? PLAIN : DIM);
  return {
    width: WIDTH,
    height,
    alt: t.race.alt.finish({ room: race.gold.join(', '), found, racers: racers.length }),
    text: () => textStrips(trails),
    backdrop: {
      key: `gold race finish ${size}`,
      draw(pen) {
        fillRect(pen, INK, 0, 0, WIDTH, height);
        fillRect(pen, '#161d42', 0, 0, WIDTH, SCENE_HEIGHT);
        inScene(pen, () => drawBuilding(pen, size));
        drawPot(pen, 502, 56);
      },
    },
    draw(pen) {
      inScene(pen, () => drawPaths(pen, race, paths));
      drawGoldCoordinates(pen, race);
      drawStrips(pen, trails, SCENE_HEIGHT, colorOf);
    },
  };
}
