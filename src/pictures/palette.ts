// A picture in at most 256 colours. A backdrop's are chosen once, and each frame adds those that its own pixels need,
// so the backdrop never shimmers and a token keeps its colours. Quantising whole frames takes 27 ms or more.
import { findShades, type Pixels, type Shades } from './shades.ts';

const MOST_COLOURS = 256;
const MOST_BACKDROP_COLOURS = 80;
/** A shade whose area times its error is under this gets no colour of its own: fewer colours pack smaller. */
const UNSEEN_FLAW = 20_000;
/** Under this, it is not even offered the colours added for others. */
const SETTLED_FLAW = 1500;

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

function matchIn(palette: readonly number[], colour: number, area: number): Match {
  let place = 0;
  let error = 2 ** 20;
  for (let at = 0; at < palette.length; at++) {
    const offered = errorBetween(colour, palette[at] ?? 0);
    if (offered >= error) continue;
    error = offered;
    place = at;
  }
  return { colour, area, place, error };
}

const flawOf = ({ area, error }: Match): number => area * error;

/** Adds the colour of the worst match to the palette, again and again, and moves to it all that it serves better. */
function extendPalette(palette: number[], matches: readonly Match[], most: number): void {
  let open = matches;
  while (palette.length < most) {
    if (palette.length % 16 === 0 || open === matches) open = open.filter((match) => flawOf(match) > SETTLED_FLAW);
    let worst = open[0];
    for (const match of open) if (worst && flawOf(match) > flawOf(worst)) worst = match;
    if (!worst || flawOf(worst) <= UNSEEN_FLAW) return;
    const place = palette.push(worst.colour) - 1;
    for (const match of open) {
      const error = errorBetween(match.colour, worst.colour);
      if (error >= match.error) continue;
      match.error = error;
      match.place = place;
    }
  }
}

function paintShades({ palette, rows }: Indexed, { colours, areas, runs }: Shades, most: number): void {
  const matches = colours.map((colour, shade) => matchIn(palette, colour, areas[shade] ?? 0));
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
  paintShades(backdrop, findShades(pixels), MOST_BACKDROP_COLOURS);
  return backdrop;
}

/** The same frame always gives the same bytes, whatever was drawn before it. */
export function indexFrame(pixels: Pixels, backdrop: IndexedBackdrop): Indexed {
  const { width, height, palette, rows } = backdrop;
  const frame = { width, height, palette: [...palette], rows: rows.slice() };
  paintShades(frame, findShades(pixels, backdrop.pixels), MOST_COLOURS);
  return frame;
}
