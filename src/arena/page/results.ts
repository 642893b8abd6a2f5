// What the results folder gives the page, with the words in the reader's language.
import type { GameFile, GameResult, ResultsPage, ResultsWords } from '../outcomes.ts';

declare global {
  /** These two are set by the scripts in `games/`. */
  var arenaResults: GameResult[] | undefined;
  var arenaGame: GameFile | undefined;
}

const page: ResultsPage = JSON.parse(document.getElementById('results')?.textContent ?? '');

function wordsForReader(): ResultsWords {
  const isFor = (language: string, { viewer }: ResultsWords): boolean =>
    new Intl.Locale(language).language === new Intl.Locale(viewer.language).language;
  const [words] = [...navigator.languages, 'en'].flatMap((language) =>
    page.words.filter((each) => isFor(language, each)),
  );
  if (!words) throw new Error('The results hold no words');
  return words;
}

export const { standings } = page;
export const words = wordsForReader();
export const results = globalThis.arenaResults ?? [];

export function nameOf(entrant: number): string {
  return standings.find((standing) => standing.entrant === entrant)?.name ?? '';
}

export function mapOf({ mapName }: GameResult): string {
  return mapName ?? words.page.generated;
}

/** Undefined if its file is missing. */
export function loadGame(number: number): Promise<GameFile | undefined> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { src: `games/${number}.js` });
    script.addEventListener('load', () => resolve(globalThis.arenaGame));
    script.addEventListener('error', () => resolve(undefined));
    document.head.append(script);
    script.remove();
  });
}
