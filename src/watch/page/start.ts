// Keeps a page drawn as its viewing moves on, and gives it the keyboard. The watch page and the arena's share it.
import { render, type VNode } from 'preact';
import { onKey } from './controls.tsx';
import { Viewing } from './viewing.ts';

/** Pictures are drawn at every frame, and the words this often. */
const WORDS_EVERY_MS = 100;
/** A tab that was hidden does not skip ahead in its recording. */
const LONGEST_FRAME_MS = 250;

export function startViewing(page: () => VNode): Viewing {
  let shownAt = 0;
  function show(): void {
    shownAt = performance.now();
    render(page(), document.body);
  }

  const viewing = new Viewing(show);
  let frameAt = performance.now();
  function onFrame(nowMs: number): void {
    requestAnimationFrame(onFrame);
    viewing.advance(Math.min(LONGEST_FRAME_MS, nowMs - frameAt));
    frameAt = nowMs;
    if (nowMs - shownAt >= WORDS_EVERY_MS) show();
  }

  requestAnimationFrame(onFrame);
  addEventListener('keydown', (event) => onKey(viewing, event));
  return viewing;
}
