import type { SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

/** In pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * A picture not yet drawn. Nothing in it runs unless the frame is really sent. It goes out in at most 256 colours,
 * picked from what is drawn, so flat colours look best and weigh least.
 */
export interface Picture {
  width: number;
  height: number;
  alt: string;
  /** Markdown that says how to read the drawing. It follows the view's text, but only where the drawing is shown. */
  legend?: string;
  /** Markdown that carries the same information, for wherever a picture cannot be shown. */
  text(): string;
  /** The part that rarely changes. It is drawn once for each key and size, so keep to a handful of keys. */
  backdrop: { key: string; draw(pen: Pen): void };
  draw(pen: Pen): void;
}
