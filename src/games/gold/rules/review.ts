// What the readings had already given away before each guess.
import { isSameRoom, type Room, SIZES, signalAt, squaredDistance } from './building.ts';
import type { Known } from './known.ts';

export interface ReviewLine {
  room: Room;
  /** How many rooms fitted every earlier reading. */
  possibleRooms: number;
  wasPossible: boolean;
}

/** Walks the shell around the first guess, rather than all million rooms. */
function roomsReading(signal: number, [fromX, fromY, fromZ]: Room, size: number): Room[] {
  const fitting = Array.from({ length: 3 * size * size }, (_, squared) => squared).filter(
    (squared) => signalAt(squared, size) === signal,
  );
  const rooms: Room[] = [];
  for (const squared of fitting) {
    for (let x = 0; x < size; x++) {
      for (let y = 0; y < size; y++) {
        const rise = Math.sqrt(squared - (x - fromX) ** 2 - (y - fromY) ** 2);
        if (!Number.isInteger(rise)) continue;
        for (const z of new Set([fromZ - rise, fromZ + rise])) if (z >= 0 && z < size) rooms.push([x, y, z]);
      }
    }
  }
  return rooms;
}

export function reviewOf(hunt: Known): ReviewLine[] {
  const size = SIZES[hunt.difficulty];
  let possible: Room[] | undefined;
  return hunt.readings.map(({ room, signal }) => {
    const line = {
      room,
      possibleRooms: possible?.length ?? size ** 3,
      wasPossible: possible?.some((candidate) => isSameRoom(candidate, room)) ?? true,
    };
    possible =
      possible?.filter((candidate) => signalAt(squaredDistance(candidate, room), size) === signal) ??
      roomsReading(signal, room, size);
    return line;
  });
}
