// What a private hunt tells the channel: how it went, and no room.
import type { Catalogue } from '../../../language/catalogues.ts';
import { nameIn } from '../../words.ts';
import { WARMTH_SYMBOLS } from '../picture/building.ts';
import { warmthOf } from '../rules/building.ts';
import type { KnownHunt } from '../rules/known.ts';

export function sharedLine(hunt: KnownHunt, t: Catalogue, afterword: string): string {
  const strip = hunt.readings.map(({ signal, trend }) => (trend === 'found' ? '💰' : WARMTH_SYMBOLS[warmthOf(signal)]));
  const score = t.daily.score[hunt.ending === 'won' ? 'found' : 'missed']({
    used: hunt.guesses.length,
    tries: hunt.tries,
  });
  return [`**${nameIn(t, hunt.host)}**`, `${score} ${strip.join('')}`.trim(), afterword].join(' · ');
}
