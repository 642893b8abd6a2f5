// Where a frame differs from its backdrop, as runs of one colour, and which shades those runs have.

/** A shorter run is taken for the soft edge of a shape, whose exact colour nobody can see. */
const FLAT_RUN = 4;
/** Colours that agree in these bits are one shade: 6 of each channel in a flat area, and 5 on an edge. */
const FLAT_BITS = 0x3_ffff;
const EDGE_BITS = 0b111110_111110_111110;
const EDGE_KEYS_FROM = FLAT_BITS + 1;

export interface Pixels {
  width: number;
  height: number;
  bytes: Buffer;
  /** The same memory as one word to a pixel, with red in its lowest byte. */
  words: Int32Array;
}

export interface Shades {
  /** The first colour seen of each shade. */
  colours: number[];
  /** In pixels. */
  areas: number[];
  /** Three numbers to a run: where it starts in a PNG's rows, its length and its shade. Good until the next search. */
  runs: Int32Array;
}

// Kept between frames, since making them anew would cost more than the search does.
const shadeByKey = new Int32Array(2 * EDGE_KEYS_FROM).fill(-1);
let runs = new Int32Array(0);

function keyOf(colour: number, runLength: number): number {
  const key = ((colour >> 2) & 0x3f) | ((colour >> 4) & 0xfc0) | ((colour >> 6) & 0x3_f000);
  return runLength >= FLAT_RUN ? key : EDGE_KEYS_FROM + (key & EDGE_BITS);
}

function firstChange(words: Int32Array, backdrop: Int32Array, from: number, end: number): number {
  let at = from;
  while (at < end && words[at] === backdrop[at]) at++;
  return at;
}

/** No run goes past the end of its row. Without a backdrop, every pixel is in one. */
export function findShades({ width, height, bytes, words }: Pixels, backdrop?: Pixels): Shades {
  if (runs.length < words.length * 3) runs = new Int32Array(words.length * 3);
  const [keys, colours, areas]: [number[], number[], number[]] = [[], [], []];
  let filled = 0;
  for (let row = 0; row < height; row++) {
    let at = row * width;
    const end = at + width;
    if (backdrop?.bytes.compare(bytes, at * 4, end * 4, at * 4, end * 4) === 0) continue;
    for (;;) {
      const from = backdrop ? firstChange(words, backdrop.words, at, end) : at;
      if (from === end) break;
      const colour = words[from] ?? 0;
      at = from + 1;
      while (at < end && words[at] === colour) at++;
      const key = keyOf(colour, at - from);
      let shade = shadeByKey[key] ?? -1;
      if (shade < 0) {
        shade = keys.push(key) - 1;
        shadeByKey[key] = shade;
        colours.push(colour & 0xff_ffff);
        areas.push(0);
      }
      areas[shade] = (areas[shade] ?? 0) + at - from;
      runs[filled++] = from + row + 1;
      runs[filled++] = at - from;
      runs[filled++] = shade;
    }
  }
  for (const key of keys) shadeByKey[key] = -1;
  return { colours, areas, runs: runs.subarray(0, filled) };
}
