// A picture in at most 256 colours. A backdrop's are chosen once, and each frame adds those that its own pixels need,
// so the backdrop never shimmers and a token keeps its colours. Quantising whole frames takes 27 ms or more.
import { findRuns, type Patch, type Runs } from './runs.ts';
import { findShades, type Shades } from './shades.ts';

const MOST_COLOURS = 256;
const MOST_BACKDROP_COLOURS = 80;
/** A shade whose area times its error is under this gets no colour of its own: fewer colours pack smaller. */
const UNSEEN_FLAW = 20_000;
/** Under this, it is not even offered the colours added for others. */
const SETTLED_FLAW = 1500;
const REMEMBERED_BITS = 14;

export interface Indexed {
  width: number;
  height: number;
  /** With red in the lowest byte. */
  palette: number[];
  /** As a PNG holds them: each row is a zero, for no filter, and then a place in the palette for each pixel. */
  rows: Buffer;
}

export interface IndexedBackdrop extends Indexed {
  /** The nearest places in its palette to colours lately seen. Frames bring the same ones again and again. */
  nearest: Int32Array;
}

/** Squared, and weighted as the eye weighs the channels. */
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
  place: number;
  error: number;
}

function nearestIn(palette: readonly number[], colour: number): number {
  let place = 0;
  let error = 2 ** 20;
  for (let at = 0; at < palette.length; at++) {
    const offered = errorBetween(colour, palette[at] ?? 0);
    if (offered >= error) continue;
    error = offered;
    place = at;
  }
  return place;
}

/** A slot holds a colour above its place, so an empty one says that black is first, as it always is. */
function recalledIn(palette: readonly number[], colour: number, nearest: Int32Array): number {
  const slot = Math.imul(colour, 0x9e37_79b1) >>> (32 - REMEMBERED_BITS);
  if ((nearest[slot] ?? 0) >>> 8 !== colour) nearest[slot] = (colour << 8) | nearestIn(palette, colour);
  return (nearest[slot] ?? 0) & 255;
}

const flawOf = ({ area, error }: Match): number => area * error;

/** Adds the colour of the worst match to the palette, again and again, and moves to it all that it serves better. */
function extendPalette(palette: number[], matches: readonly Match[], most: number): void {
  let open = matches.filter((match) => flawOf(match) > SETTLED_FLAW);
  let worst = open.reduce<Match | undefined>(
    (one, other) => (one && flawOf(one) >= flawOf(other) ? one : other),
    undefined,
  );
  while (palette.length < most && worst && flawOf(worst) > UNSEEN_FLAW) {
    const { colour } = worst;
    const place = palette.push(colour) - 1;
    let worstFlaw = 0;
    for (const match of open) {
      const error = errorBetween(match.colour, colour);
      if (error < match.error) {
        match.error = error;
        match.place = place;
      }
      if (flawOf(match) <= worstFlaw) continue;
      worstFlaw = flawOf(match);
      worst = match;
    }
    if (palette.length % 16 === 0) open = open.filter((match) => flawOf(match) > SETTLED_FLAW);
  }
}

function paintShades({ palette, rows }: Indexed, shades: Shades, most: number, nearest: Int32Array): void {
  const { colours, areas, runs } = shades;
  const matches = colours.map((colour, shade): Match => {
    const place = recalledIn(palette, colour, nearest);
    return { colour, area: areas[shade] ?? 0, place, error: errorBetween(colour, palette[place] ?? 0) };
  });
  extendPalette(palette, matches, most);
  for (let run = 0; run < runs.length; run += 3) {
    const from = runs[run] ?? 0;
    const to = from + (runs[run + 1] ?? 0);
    const place = matches[runs[run + 2] ?? 0]?.place ?? 0;
    for (let at = from; at < to; at++) rows[at] = place;
  }
}

export function indexBackdrop(whole: Patch): IndexedBackdrop {
  const { width, height, words } = whole;
  const backdrop = { width, height, palette: [0], rows: Buffer.alloc((width + 1) * height) };
  const nearest = new Int32Array(2 ** REMEMBERED_BITS);
  const runs = findRuns(whole, { ...whole, words: new Int32Array(words.length) });
  paintShades(backdrop, findShades([runs]), MOST_BACKDROP_COLOURS, nearest);
  // What was remembered so far was of a palette with one colour.
  return { ...backdrop, nearest: nearest.fill(0) };
}

// Kept between frames, since so many new buffers would make V8 collect all its garbage several times a second.
let rowSpace = Buffer.alloc(0);

/** The same frame always gives the same bytes, whatever was drawn before it. Its rows are good until the next frame. */
export function indexFrame(runs: readonly Runs[], backdrop: IndexedBackdrop): Indexed {
  const { width, height, palette, rows, nearest } = backdrop;
  if (rowSpace.length < rows.length) rowSpace = Buffer.alloc(rows.length);
  const frame = { width, height, palette: [...palette], rows: rowSpace.subarray(0, rows.copy(rowSpace)) };
  paintShades(frame, findShades(runs), MOST_COLOURS, nearest);
  return frame;
}
