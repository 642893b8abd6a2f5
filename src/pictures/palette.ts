// A picture in at most 256 colours. A backdrop's are chosen once, and each frame adds those that its own pixels need,
// so the backdrop never shimmers and a token keeps its colours. Quantising whole frames takes 27 ms or more.
import { findShades, type Pixels, type Shades } from './shades.ts';

const MOST_COLOURS = 256;
const MOST_BACKDROP_COLOURS = 80;
/** A shade whose area times its error is under this gets no colour of its own: fewer colours pack smaller. */
const UNSEEN_FLAW = 20_000;
/** Under this, it is not even offered the colours added for others. */
const SETTLED_FLAW = 1500;
const MOST_REMEMBERED = 20_000;

export interface Indexed {
  width: number;
  height: number;
  /** With red in the lowest byte. */
  palette: number[];
  /** As a PNG holds them: each row is a zero, for no filter, and then a place in the palette for each pixel. */
  rows: Uint8Array;
}

export interface IndexedBackdrop extends Indexed {
  pixels: Pixels;
  /** By colour, the nearest place in its palette. Frames bring the same colours again and again. */
  nearest: Map<number, number>;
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

function paintShades({ palette, rows }: Indexed, shades: Shades, most: number, nearest: Map<number, number>): void {
  const { colours, areas, runs } = shades;
  const matches = colours.map((colour, shade): Match => {
    let place = nearest.get(colour);
    if (place === undefined) {
      place = nearestIn(palette, colour);
      nearest.set(colour, place);
    }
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

export function indexBackdrop(pixels: Pixels): IndexedBackdrop {
  const { width, height } = pixels;
  const backdrop = { width, height, pixels, palette: [0], rows: new Uint8Array((width + 1) * height) };
  paintShades(backdrop, findShades(pixels), MOST_BACKDROP_COLOURS, new Map());
  return { ...backdrop, nearest: new Map() };
}

/** The same frame always gives the same bytes, whatever was drawn before it. */
export function indexFrame(pixels: Pixels, backdrop: IndexedBackdrop): Indexed {
  const { width, height, palette, rows, nearest } = backdrop;
  if (nearest.size > MOST_REMEMBERED) nearest.clear();
  const frame = { width, height, palette: [...palette], rows: rows.slice() };
  paintShades(frame, findShades(pixels, backdrop.pixels), MOST_COLOURS, nearest);
  return frame;
}
