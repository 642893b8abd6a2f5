import { expect, test } from 'vitest';
import { nameOffsets } from '../../../src/games/dungeon/picture/name-tags.ts';

function sidesOf(...figures) {
  const names = figures.map((figure) => ({ figure, width: 80 }));
  return nameOffsets(names, figures, { figureSize: 40, nameHeight: 20, pictureWidth: 1000 }).map(([across, down]) =>
    across === 0 ? (down > 0 ? 'below' : 'above') : across > 0 ? 'right' : 'left',
  );
}

test('a name goes below its raider, unless it would cover a name or a figure there', () => {
  expect(sidesOf([500, 100], [700, 100])).toEqual(['below', 'below']);
  expect(sidesOf([500, 100], [540, 100])).toEqual(['below', 'above']);
  expect(sidesOf([500, 100], [500, 140], [500, 180])).toEqual(['above', 'right', 'below']);
});

test('a name stays in the picture', () => {
  expect(sidesOf([950, 100], [950, 140], [950, 180])).toEqual(['above', 'left', 'below']);
});
