// A picture in at most 256 colours. A backdrop's are chosen once, and each frame adds those that its own pixels need,
// so the backdrop never shimmers and a token keeps its colours. Quantising whole frames takes 27 ms or more.
import { findRuns, type Patch, type Runs } from './runs.ts';
import { findShades, type Shades } from './shades.ts';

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

function paintShades({ palette, rows }: Indexed, shades: Shades, most: number, nearest: Int32Array): void {
  const { colours, areas, runs } = shades;
  const matches = colours.map((colour, shade): Match => {
    const index = cachedNearest(palette, colour, nearest);
    return { colour, area: areas[shade] ?? 0, index, error: errorBetween(colour, palette[index] ?? 0) };
  });
  extendPalette(palette, matches, most);
  for (let run = 0; run < runs.length; run += 3) {
    const from = runs[run] ?? 0;
    const to = from + (runs[run + 1] ?? 0);
    const index = matches[runs[run + 2] ?? 0]?.index ?? 0;
    for (let at = from; at < to; at++) rows[at] = index;
  }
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
