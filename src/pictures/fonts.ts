// The files that hold the letters of pictures. Each covers one script, and a letter comes from the first that has it.
import { createRequire } from 'node:module';

const locate = createRequire(import.meta.url).resolve;

export const FONT_FILES: readonly string[] = ['latin', 'latin-ext', 'cyrillic'].map((script) =>
  locate(`@fontsource/nunito/files/nunito-${script}-800-normal.woff2`),
);

/** A family for each file, since the canvas does not look for a missing letter among the files of one family. */
export function familyOf(index: number): string {
  return index === 0 ? 'Goldhall Nunito' : `Goldhall Nunito ${index + 1}`;
}

export const FONT_FAMILIES: string = FONT_FILES.map((_, index) => `"${familyOf(index)}"`).join(', ');
