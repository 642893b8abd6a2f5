// The languages that have a catalogue.
import { readdirSync } from 'node:fs';
import { type Catalogue, wordsFor } from '../language/catalogues.ts';
import { LOCALES_FOLDER } from '../language/load.ts';

export const CATALOGUES: readonly Catalogue[] = readdirSync(LOCALES_FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => wordsFor({ language: name }));
