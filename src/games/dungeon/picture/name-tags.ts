// Where raiders' names go, so that neighbours' names cover neither each other nor a figure.
import type { Point } from '../../../pictures/kit.ts';

interface Area {
  centre: Point;
  width: number;
  height: number;
}

function overlap(a: Area, b: Area): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.centre[0] - b.centre[0]);
  const down = (a.height + b.height) / 2 - Math.abs(a.centre[1] - b.centre[1]);
  return Math.max(0, Math.min(across, a.width, b.width)) * Math.max(0, Math.min(down, a.height, b.height));
}

/**
 * For each name, the offset from its figure's centre to its own. It goes below, above, right or left: the first of those
 * that covers the least. `figures` has the centres of all figures, named or not.
 */
export function nameOffsets(
  names: readonly { figure: Point; width: number }[],
  figures: readonly Point[],
  { figureSize, nameHeight, pictureWidth }: { figureSize: number; nameHeight: number; pictureWidth: number },
): Point[] {
  const taken: Area[] = figures.map((centre) => ({ centre, width: figureSize, height: figureSize }));
  return names.map(({ figure: [x, y], width }) => {
    const [across, down] = [(figureSize + width) / 2 + figureSize / 8, (figureSize + nameHeight) / 2];
    const offsets: Point[] = [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
    ];
    const places = offsets.map((offset) => {
      const area: Area = { centre: [x + offset[0], y + offset[1]], width, height: nameHeight };
      const cutOff = Math.max(0, Math.abs(area.centre[0] - pictureWidth / 2) - (pictureWidth - width) / 2);
      const covered = taken.reduce((sum, other) => sum + overlap(area, other), cutOff * nameHeight);
      return { offset, area, covered: Math.round(covered) };
    });
    const best = places.reduce((least, place) => (place.covered < least.covered ? place : least));
    taken.push(best.area);
    return best.offset;
  });
}
