// A pseudo-language: English with every letter swapped for a Greek one, so a Latin word came from no catalogue.
import { createCanvas } from '@napi-rs/canvas';
import { addCatalogue } from '../../src/language/catalogues.ts';
import { loadCatalogue } from '../../src/language/load.ts';
import { controlsOf, textOf } from '../support/messages.ts';

const GREEK = 'αβψδεφγηιξκλμνοπϙρστθωςχυζ';
export const toGreek = (text) => text.replace(/[a-z]/gi, (letter) => GREEK[letter.toLowerCase().charCodeAt(0) - 97]);

export const pseudo = loadCatalogue('el', 'en-GB', toGreek);
addCatalogue(pseudo);

/** Links, commands and ids in backticks, the Latin names in random play, and rows of map tiles. */
const NOT_WORDS = /https?:\S+|(?<!`)`(?:\/[a-z ]+|[\w-]+)`(?!`)|WW+|@everyone|^[#.~*|\-@GEMZa-z\d]{9,}\p{Emoji}*$/gmu;

export function strayEnglish(texts) {
  const words = texts.flat(Infinity).flatMap((text) => text?.replace(NOT_WORDS, ' ').match(/[a-z]{2,}/gi) ?? []);
  return [...new Set(words)];
}

const READ_KEYS = ['title', 'text', 'callout', 'heading', 'footer', 'label', 'placeholder', 'description', 'alt'];

/** What a person reads in a view, a form or a command's definition. */
export function textsIn(shown) {
  if (typeof shown !== 'object' || shown === null) return [];
  return Object.entries(shown).flatMap(([key, value]) => {
    if (!READ_KEYS.includes(key)) return textsIn(value);
    return typeof value === 'function' ? value() : value;
  });
}

export function wordsDrawn(picture) {
  const pen = createCanvas(1, 1).getContext('2d');
  const drawn = [];
  pen.fillText = (text) => drawn.push(text);
  picture.backdrop.draw(pen);
  picture.draw(pen);
  return drawn;
}

export function textsOn(message) {
  return [textOf(message), textsIn(controlsOf(message)), textsIn(message.attachments)];
}
