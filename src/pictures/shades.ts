// Which shades a frame's runs have. Colours that the eye cannot tell apart are one shade.
import type { Runs } from './runs.ts';

/** A shorter run is taken for the soft edge of a shape, whose exact colour nobody can see. */
const FLAT_RUN = 4;
/** A shade's key is the top bits of each channel: 6 in a flat area, and 5 on an edge. */
const FLAT_KEYS = 2 ** 18;
const EDGE_KEYS = 2 ** 15;

export interface Shades {
  /** The first colour seen of each shade. */
  colours: number[];
  /** In pixels. */
  areas: number[];
  /** All the runs, each with its shade's index in place of its colour. Valid only until the next call. */
  runs: Int32Array;
}

// Reused between frames, since allocating them would cost more than the search does.
const shadeByKey = new Int32Array(FLAT_KEYS + EDGE_KEYS).fill(-1);
let runBuffer = new Int32Array(0);

function keyOf(colour: number, runLength: number): number {
  if (runLength >= FLAT_RUN) return ((colour >> 2) & 0x3f) | ((colour >> 4) & 0xfc0) | ((colour >> 6) & 0x3_f000);
  return FLAT_KEYS + (((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00));
}

function joined(parts: readonly Runs[]): Runs {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (runBuffer.length < length) runBuffer = new Int32Array(length);
  let filled = 0;
  for (const part of parts) {
    runBuffer.set(part, filled);
    filled += part.length;
  }
  return runBuffer.subarray(0, length);
}

export function findShades(parts: readonly Runs[]): Shades {
  const runs = joined(parts);
  const [keys, colours, areas]: [number[], number[], number[]] = [[], [], []];
  for (let run = 0; run < runs.length; run += 3) {
    const length = runs[run + 1] ?? 0;
    const colour = runs[run + 2] ?? 0;
    const key = keyOf(colour, length);
    let shade = shadeByKey[key] ?? -1;
    if (shade < 0) {
      shade = keys.push(key) - 1;
      shadeByKey[key] = shade;
      colours.push(colour & 0xff_ffff);
      areas.push(0);
    }
    areas[shade] = (areas[shade] ?? 0) + length;
    runs[run + 2] = shade;
  }
  for (const key of keys) shadeByKey[key] = -1;
  return { colours, areas, runs };
}
