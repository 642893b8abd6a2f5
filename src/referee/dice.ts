import { createHmac, randomBytes } from 'node:crypto';
import { type Random, restoreRandom } from '../games/random.ts';

function randomFrom(bytes: Buffer): Random {
  return restoreRandom([0, 4, 8, 12].map((offset) => bytes.readInt32LE(offset)));
}

export function freshRandom(): Random {
  return randomFrom(randomBytes(16));
}

export function dailyRandom(secret: Buffer, gameId: string, day: number): Random {
  return randomFrom(createHmac('sha256', secret).update(`${gameId} ${day}`).digest());
}
