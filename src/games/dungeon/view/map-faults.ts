// What is wrong with a map file, in words.
import type { Catalogue } from '../../../language/catalogues.ts';
import { MAX_MAP_BYTES, MAX_MAP_SIDE, type MapRefusal, type MapWarning } from '../maps/parse.ts';

export function explainMap(t: Catalogue, refusal: MapRefusal): string {
  const { fault } = t.dungeonMaps;
  switch (refusal.fault) {
    case 'tooManyBytes':
      return fault.tooManyBytes({ kibibytes: MAX_MAP_BYTES / 1024 });
    case 'winEmpty':
    case 'winNotWhole':
    case 'tooWide':
    case 'tooTall':
      return fault[refusal.fault]({ line: refusal.line, limit: MAX_MAP_SIDE });
    case 'headerRepeated':
      return fault.headerRepeated(refusal);
    case 'tooLittleGold':
      return fault.tooLittleGold(refusal);
    case 'noWinnableRegion':
      return fault.noWinnableRegion(refusal);
    default:
      return fault[refusal.fault]();
  }
}

export function explainWarning(t: Catalogue, { symbols, more }: MapWarning): string {
  return t.dungeonMaps.unknownSymbols({ symbols: symbols.join(' '), more });
}
