// The gold in its building, with the ways that a few took to it, over a strip for every racer.
import type { Catalogue } from '../../../../language/catalogues.ts';
import { drawDisc, drawLabel, drawPath } from '../../../../pictures/kit.ts';
import type { Pen, Picture } from '../../../../pictures/picture.ts';
import { AXES, SIZES } from '../../rules/building.ts';
import type { Revealed, Trail } from '../../rules/race/known.ts';
import { drawBuilding, INK, WIDTH } from '../building.ts';
import { drawDropLine, drawPot, type Obstacle, placeTag } from '../guesses.ts';
import { middleOf, type Point, project } from '../space.ts';
import { COIN, DIM, drawBadge, PLAIN } from './badge.ts';
import { drawStrips, stripsHeight, textStrips } from './strips.ts';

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
    drawPath(pen, [start, tag], { stroke: color, lineWidth: 2 });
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
  const trails = race.trails.filter(({ readings }) => readings.length > 0);
  const own = trails.filter(({ player }) => player.id === viewerId);
  const paths = own.length > 0 ? own : trails.slice(0, PATH_COLORS.length);
  const height = SCENE_HEIGHT + stripsHeight(trails.length);
  const found = trails.filter(({ status }) => status === 'found').length;
  const colorOf = (trail: Trail): string => PATH_COLORS[paths.indexOf(trail)] ?? (trail.place ? PLAIN : DIM);
  return {
    width: WIDTH,
    height,
    alt: t.race.alt.finish({ room: race.gold.join(', '), found, racers: trails.length }),
    text: () => textStrips(trails),
    backdrop: {
      key: `gold race finish ${size}`,
      draw(pen) {
        pen.fillStyle = INK;
        pen.fillRect(0, 0, WIDTH, height);
        pen.fillStyle = '#161d42';
        pen.fillRect(0, 0, WIDTH, SCENE_HEIGHT);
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
