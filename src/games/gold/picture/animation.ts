// A hunt in motion: each guess swings the detector's needle, and then the next offers appear.
import { drawLabel } from '../../../pictures/kit.ts';
import { type Animation, mix, progress, scaledTo, swing } from '../../animation.ts';
import type { Search } from '../rules/known.ts';
import { HEIGHT, WIDTH } from './building.ts';
import { CENTRE_X, drawNeedle, drawTries } from './detector.ts';
import { backdropOf, drawSearch } from './search.ts';

export const SWING_MS = 900;
const FADE_MS = 400;

const signalOf = (search: Search | undefined): number => search?.readings.at(-1)?.signal ?? 0;

export const huntAnimation: Animation = {
  longestMs: 2000,
  suspenseMs: 0,
  sizeOf: () => ({ width: WIDTH, height: HEIGHT }),
  draw({ pen, drawCached }, moment) {
    const part = moment.part<Search>('search');
    if (!part) return;
    const { value: search, before, ageMs } = part;
    const backdrop = backdropOf(search);
    drawCached(backdrop.key, (copy) => scaledTo(WIDTH, copy, backdrop.draw));
    scaledTo(WIDTH, pen, () => {
      const signal = mix(signalOf(before), signalOf(search), swing(progress(ageMs, SWING_MS)));
      const shown = Math.max(0, Math.min(1000, signal));
      drawNeedle(pen, shown);
      drawLabel(pen, String(Math.round(shown)), CENTRE_X, 250, { size: 64, color: '#ffffff' });
      drawTries(pen, search.tries, search.readings.length, `${search.readings.length} / ${search.tries}`);
      pen.globalAlpha = before ? progress(ageMs, FADE_MS) : 1;
      drawSearch(pen, search);
    });
  },
  cuesOf(key, moment) {
    const part = key === 'search' ? moment.part<Search>(key) : undefined;
    const hasGuessed = part && part.value.readings.length > (part.before?.readings.length ?? 0);
    // Most readings are high, so the pitch spreads those out.
    return hasGuessed ? [{ sound: 'detector', pitch: (signalOf(part.value) / 1000) ** 4 }] : [];
  },
};
