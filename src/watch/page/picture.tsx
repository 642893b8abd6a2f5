// A session's animation, on a canvas that is as large as its box allows.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Surface } from '../../games/animation.ts';
import type { Pen } from '../../pictures/picture.ts';
import { surfaceOn } from '../surface.ts';
import { arrivalCount } from './canvas.ts';
import type { Shown, Viewing } from './viewing.ts';

/** More pixels than this cost frames, and a shared screen does not carry them. */
const MOST_PIXELS_WIDE = 1800;
/** After this long with no change, every animation has played out. */
const SETTLED_MS = 6000;

/** A viewing, or anything else that has a session to show. */
export type Source = Pick<Viewing, 'isPlaying'> & { session(id: number): Shown | undefined };

export function Picture({ viewing, id }: { viewing: Source; id: number }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let surface: Surface | undefined;
    let drawn = { key: '', at: 0 };
    function draw(nowMs: number): void {
      request = requestAnimationFrame(draw);
      const [canvas, shown] = [ref.current, viewing.session(id)];
      const animation = shown?.track?.animation;
      const size = shown?.moment && animation?.sizeOf(shown.moment);
      const box = canvas?.parentElement;
      if (!canvas || !box || !size || !shown.moment) return;
      const density = Math.min(devicePixelRatio, MOST_PIXELS_WIDE / box.clientWidth);
      const scale = Math.min(box.clientWidth / size.width, box.clientHeight / size.height);
      const [width = 1, height = 1] = [size.width, size.height].map((side) =>
        Math.max(1, Math.round(side * scale * density)),
      );
      const key = [
        width,
        height,
        shown.moment.revision,
        arrivalCount(),
        viewing.isPlaying,
        ...Object.values(shown.card.names),
      ].join();
      if (key !== drawn.key) drawn = { key, at: nowMs };
      else if (!viewing.isPlaying && nowMs - drawn.at > SETTLED_MS) return;
      if (surface?.width !== width || surface.height !== height) {
        Object.assign(canvas, { width, height });
        canvas.style.width = `${width / density}px`;
        surface = surfaceOn(canvas.getContext('2d', { alpha: false }) as unknown as Pen, arrivalCount);
      }
      surface.pen.reset();
      animation?.draw({ ...surface, nameOf: (seat) => shown.card.names[seat] }, shown.moment);
    }
    let request = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(request);
  }, [viewing, id]);
  return (
    <div class="picture">
      <canvas ref={ref} role="img" aria-label={viewing.session(id)?.card.title} />
    </div>
  );
}
