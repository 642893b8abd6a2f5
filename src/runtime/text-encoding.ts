/**
 * The kind of UTF-16 that a file is in, as Notepad and PowerShell's `>` write it, or undefined for any other encoding.
 * Without a byte-order mark it shows in the zero half of the first character.
 */
export function utf16Of([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return undefined;
}
