// Lines of `.env` that do not do what their writer meant. No message repeats a value, which might be a token.
import { closest, distance } from 'fastest-levenshtein';
import { parseEnvText, readEnvText, SETTING_NAMES } from '../config.ts';

const MOST_TYPOS = 3;
/** Shorter names, such as NO, are too close to everything. */
const SHORTEST_NAME = 4;

function settingLike(name: string): string | undefined {
  const letters = (text: string): string => text.replace(/[^A-Z]/g, '');
  const nearest = closest(name, [...SETTING_NAMES]);
  if (distance(name, nearest) <= MOST_TYPOS && name.length > SHORTEST_NAME) return nearest;
  // Such as TOKEN, BOT_TOKEN or GOLDHALL_BACKUP_DAYS.
  const sharesEnd = (setting: string): boolean => letters(setting).endsWith(letters(name)) || name.endsWith(setting);
  if (/(^|_)TOKEN$/.test(name)) return 'DISCORD_TOKEN';
  return letters(name).length >= SHORTEST_NAME ? SETTING_NAMES.find(sharesEnd) : undefined;
}

function mistakeIn(line: string, whole: ReturnType<typeof parseEnvText>): string | undefined {
  const [name, value] = Object.entries(parseEnvText(line))[0] ?? [];
  if (name === undefined) {
    const meant = SETTING_NAMES.find((setting) => line.toUpperCase().includes(setting)) ?? 'NAME';
    return `Write it as ${meant}=value, with nothing before the name and no quotes around the line, or begin it with #.`;
  }
  if (SETTING_NAMES.includes(name)) {
    return value && whole[name] !== value ? `Another line sets ${name} again. Keep only one of them.` : undefined;
  }
  const meant = settingLike(name);
  // A name that is like no setting may be part of a secret.
  return meant ? `There is no setting ${name}. Did you mean ${meant}?` : 'Goldhall has no setting of that name.';
}

export function envMistakes(path = '.env'): string[] {
  const text = readEnvText(path);
  const whole = parseEnvText(text);
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const mistake = /^\s*(#|$)/.test(line) ? undefined : mistakeIn(line, whole);
    return mistake ? `Line ${index + 1} of ${path} sets nothing. ${mistake}` : [];
  });
}
