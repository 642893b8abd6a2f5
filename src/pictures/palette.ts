// Reduces a picture to at most 256 colours. A backdrop's colours are chosen once, and each frame adds those that its
// own pixels need, so colours do not flicker between frames. Quantising whole frames would take 27 ms or more.
import { findRuns, type Patch, type Runs } from './runs.ts';

/** A shorter run is taken for the soft edge of a shape, whose exact colour nobody can see. */
const FLAT_RUN = 4;
/** A shade's key is the top bits of each channel: 6 in a flat area, and 5 on an edge. */
const FLAT_KEYS = 2 ** 18;
const EDGE_KEYS = 2 ** 15;

/** The shades in a frame's runs. Colours that the eye cannot tell apart are one shade. */
interface Shades {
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

function findShades(parts: readonly Runs[]): Shades {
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

const MOST_COLOURS = 256;
const MOST_BACKDROP_COLOURS = 80;
/** A shade whose area times its error is under this gets no colour of its own, since fewer colours compress better. */
const INVISIBLE_COST = 20_000;
/** Under this cost, a shade is not compared with newly added colours either. */
const NEGLIGIBLE_COST = 1500;
const CACHE_BITS = 14;

export interface Indexed {
  width: number;
  height: number;
  /** With red in the lowest byte. */
  palette: number[];
  /** As a PNG holds them: each row is a zero, for no filter, and then a palette index for each pixel. */
  rows: Buffer;
}

export interface IndexedBackdrop extends Indexed {
  /** A cache of the nearest palette index for recent colours, which frames repeat. */
  nearest: Int32Array;
}

/** The squared distance between two colours, weighted by the eye's sensitivity to each channel. */
function errorBetween(one: number, other: number): number {
  const red = (one & 255) - (other & 255);
  const green = ((one >> 8) & 255) - ((other >> 8) & 255);
  const blue = (one >> 16) - (other >> 16);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** A shade, and the nearest colour to it that the palette has so far. */
interface Match {
  colour: number;
  area: number;
  index: number;
  error: number;
}

function nearestIn(palette: readonly number[], colour: number): number {
  let index = 0;
  let error = 2 ** 20;
  for (let at = 0; at < palette.length; at++) {
    const offered = errorBetween(colour, palette[at] ?? 0);
    if (offered >= error) continue;
    error = offered;
    index = at;
  }
  return index;
}

/** Each slot is `colour << 8 | index`. An empty slot maps black to index 0, which is always correct. */
function cachedNearest(palette: readonly number[], colour: number, nearest: Int32Array): number {
  const slot = Math.imul(colour, 0x9e37_79b1) >>> (32 - CACHE_BITS);
  if ((nearest[slot] ?? 0) >>> 8 !== colour) nearest[slot] = (colour << 8) | nearestIn(palette, colour);
  return (nearest[slot] ?? 0) & 255;
}

const costOf = ({ area, error }: Match): number => area * error;

/** Repeatedly adds the worst-matched shade to the palette, and reassigns every shade that is nearer to it. */
function extendPalette(palette: number[], matches: readonly Match[], most: number): void {
  let open = matches.filter((match) => costOf(match) > NEGLIGIBLE_COST);
  let worst = open.reduce<Match | undefined>(
    (one, other) => (one && costOf(one) >= costOf(other) ? one : other),
    undefined,
  );
  while (palette.length < most && worst && costOf(worst) > INVISIBLE_COST) {
    const { colour } = worst;
    const index = palette.push(colour) - 1;
    let worstCost = 0;
    for (const match of open) {
      const error = errorBetween(match.colour, colour);
      if (error < match.error) {
        match.error = error;
        match.index = index;
      }
      if (costOf(match) <= worstCost) continue;
      worstCost = costOf(match);
      worst = match;
    }
    if (palette.length % 16 === 0) open = open.filter((match) => costOf(match) > NEGLIGIBLE_COST);
  }
}

function paintRuns(rows: Uint8Array, runs: Int32Array, indexByShade: Uint8Array): void {
  for (let run = 0; run < runs.length; run += 3) {
    const from = runs[run] ?? 0;
    const to = from + (runs[run + 1] ?? 0);
    const index = indexByShade[runs[run + 2] ?? 0] ?? 0;
    for (let at = from; at < to; at++) rows[at] = index;
  }
}

function paintShades({ palette, rows }: Indexed, shades: Shades, most: number, nearest: Int32Array): void {
  const { colours, areas, runs } = shades;
  const matches = colours.map((colour, shade): Match => {
    const index = cachedNearest(palette, colour, nearest);
    return { colour, area: areas[shade] ?? 0, index, error: errorBetween(colour, palette[index] ?? 0) };
  });
  extendPalette(palette, matches, most);
  paintRuns(
    rows,
    runs,
    Uint8Array.from(matches, ({ index }) => index),
  );
}

export function indexBackdrop(whole: Patch): IndexedBackdrop {
  const { width, height, pixels } = whole;
  const backdrop = { width, height, palette: [0], rows: Buffer.alloc((width + 1) * height) };
  const nearest = new Int32Array(2 ** CACHE_BITS);
  const runs = findRuns(whole, { ...whole, pixels: new Int32Array(pixels.length) });
  paintShades(backdrop, findShades([runs]), MOST_BACKDROP_COLOURS, nearest);
  // The cache was filled while the palette had only one colour, so it is cleared.
  return { ...backdrop, nearest: nearest.fill(0) };
}

// Reused between frames, since so many new buffers would cause several full garbage collections a second.
let rowBuffer = Buffer.alloc(0);

/** The same frame always gives the same bytes. The returned rows are valid only until the next call. */
export function indexFrame(runs: readonly Runs[], backdrop: IndexedBackdrop): Indexed {
  const { width, height, palette, rows, nearest } = backdrop;
  if (rowBuffer.length < rows.length) rowBuffer = Buffer.alloc(rows.length);
  const frame = { width, height, palette: [...palette], rows: rowBuffer.subarray(0, rows.copy(rowBuffer)) };
  paintShades(frame, findShades(runs), MOST_COLOURS, nearest);
  return frame;
}
