import { detect } from 'chardet';

export interface DecodedText {
  text: string;
  /** As `TextDecoder` names it. Only a Unicode encoding is more than a guess at the letters outside ASCII. */
  encoding: string;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: no editor or terminal writes these into text.
const BINARY = /[\u0000-\u0006]/;

/** A file's text, or undefined if it is binary or in an encoding that `TextDecoder` lacks, such as UTF-32. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  try {
    const decoder = new TextDecoder(detect(bytes) ?? undefined);
    const text = decoder.decode(bytes);
    return BINARY.test(text) ? undefined : { text, encoding: decoder.encoding };
  } catch {
    return undefined;
  }
}
