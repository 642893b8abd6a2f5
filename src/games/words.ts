// Small helpers for putting things into Discord's markdown.
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../language/catalogues.ts';
import { ERASED_PREFIX, type Player } from './player.ts';

export const MAX_NAME_LENGTH = 32;
const MAX_EMOJI_IN_TEXT = 2;
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
// Line breaks, control codes, direction overrides and invisible fillers.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\u115f\u200b\u2060\u2800\u3164\ufeff\uffa0]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\ufffc\u{1d159}]/u;
const LEADING_BLANKS = /^[\s\p{Default_Ignorable_Code_Point}\ufffc\u{1d159}]+/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const SIMPLE = /^[A-Za-z0-9]+(?: [A-Za-z0-9]+)*$/;

/** Splitting into graphemes is slow, and a board names the same few people many times in every frame. */
const tidied = new LRUCache<string, string>({ max: 2000 });

export function forgetTidiedNames(): void {
  tidied.clear();
}

function cutToLine(text: string, maxLength: number): string {
  const line = text
    .replace(UNPRINTABLE, ' ')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/\s+/g, ' ')
    .replace(LEADING_BLANKS, '')
    .trim();
  if (!VISIBLE.test(line)) return '';
  const room = line.length > maxLength ? maxLength - 1 : maxLength;
  let kept = '';
  let emojiCount = 0;
  for (const { segment } of graphemes.segment(line)) {
    if (EMOJI.test(segment) && ++emojiCount > MAX_EMOJI_IN_TEXT) continue;
    if (kept.length + segment.length > room) return `${kept}…`;
    kept += segment;
  }
  return kept;
}

/**
 * One tidy line of at most `maxLength` code units, with so few emoji that twenty names cannot flood a message.
 * Empty where nothing would be visible.
 */
export function tidy(text: string, maxLength: number = MAX_NAME_LENGTH): string {
  if (text.length <= maxLength && SIMPLE.test(text)) return text;
  // Only the start can end up in the result, so the rest is not processed.
  const start = text.slice(0, maxLength * 16);
  const key = `${maxLength} ${start}`;
  const line = tidied.get(key) ?? cutToLine(start, maxLength);
  tidied.set(key, line);
  return line;
}

/** Escapes a user's text: no markdown, link, mention or change of direction. At most `2 * maxLength + 2` long. */
export function plain(text: string, maxLength: number = MAX_NAME_LENGTH): string {
  const escaped = tidy(text, maxLength).replace(/[\\*_~`|<>@#:[\]()\-./]/g, '\\$&');
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}

/** As text, not markdown. */
export function textName(t: Catalogue, player: Player): string {
  return player.id.startsWith(ERASED_PREFIX) ? t.common.someone() : tidy(player.name) || t.common.nameless();
}

export function nameIn(t: Catalogue, player: Player, maxLength?: number): string {
  if (player.id.startsWith(ERASED_PREFIX)) return t.common.someone();
  return plain(player.name, maxLength) || t.common.nameless();
}

/** In seconds up to a minute and a half, then in minutes, then in hours. Rounded up, so that a wait is never too short. */
export function lengthOfTime(t: Catalogue, ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds <= 90) return t.common.seconds({ count: seconds });
  const minutes = Math.ceil(seconds / 60);
  return minutes <= 90 ? t.common.minutes({ count: minutes }) : t.common.hours({ count: Math.ceil(minutes / 60) });
}

/** For English that is in no catalogue, as on the command line. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** Discord shows it in the reader's own zone: `R` is a live countdown, `t` a time of day, `f` a date and time, `F` that with its weekday. */
export function timestamp(unixMs: number, style: 'R' | 't' | 'f' | 'F'): string {
  return `<t:${Math.ceil(unixMs / 1000)}:${style}>`;
}

/** Joins the parts with line breaks, leaving out those that are empty. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n');
}

/** Lists the first few of `total` names, and says how many more there are. */
export function listWithMore(t: Catalogue, named: string[], total: number): string {
  const more = total - named.length;
  return more > 0 ? t.table.andMore({ names: t.list(named, more), more }) : t.list(named);
}

export function codeBlock(rows: readonly string[]): string {
  return `\`\`\`\n${rows.join('\n')}\n\`\`\``;
}
