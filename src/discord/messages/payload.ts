// Turns a view into a message. Every part is always stated, so that an edit leaves nothing of an earlier frame.

import { type APIEmbed, MessageFlags } from 'discord.js';
import type { View } from '../../games/view.ts';
import { lines } from '../../games/words.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import type { Session } from '../../referee/session.ts';
import type { Payload, Upload } from '../rest/upload.ts';
import { componentsOf } from './controls.ts';
import type { Origin } from './custom-id.ts';

export type { Payload };

/** As a picture in an embed, as text in an embed, or bare where even embeds are forbidden. */
export type Rendering = { png: Buffer } | 'text' | 'bare';

export interface HintedView extends View<unknown> {
  /** A line that says why it is not shown in full. */
  hint?: string;
  /** Set for the board or pad of a game that has ended, whose standings matter more than its text board. */
  isOver?: boolean;
}

const PICTURE_NAME = 'board.png';
const MAX_CONTENT_LENGTH = 2000;

export function textPayload(content: string): Payload {
  return { body: { content, embeds: [], components: [], attachments: [], allowed_mentions: { parse: [] } } };
}

export function filePayload(content: string, file: Upload): Payload {
  return { body: { ...textPayload(content).body, attachments: [{ id: '0', filename: file.name }] }, files: [file] };
}

export function sectionTexts({ sections = [] }: View<unknown>): string[] {
  return sections.map(({ heading, text }) => `**${heading}**\n${text}`);
}

function footerOf({ footer, hint }: HintedView): string {
  return [footer, hint].filter(Boolean).join(' · ');
}

function bareContent(view: HintedView, t: Catalogue): string {
  const [title, board, sections] = [`**${view.title}**`, view.picture?.text(), sectionTexts(view)];
  const footer = footerOf(view) && `-# ${footerOf(view)}`;
  const hasCallout = view.callout !== undefined;
  const inOrder = hasCallout
    ? [title, view.text, ...sections, view.callout, board, footer]
    : [title, view.text, board, ...sections, footer];
  const toPlay = hasCallout ? [board, view.text, ...sections] : [view.text, board, ...sections];
  const mostNeededFirst = [title, view.callout, ...(view.isOver ? [view.text, ...sections, board] : toPlay), footer];
  let content = lines(...inOrder);
  // Whole parts go, so that no code block is left open.
  while (content.length > MAX_CONTENT_LENGTH) {
    mostNeededFirst.pop();
    const kept = inOrder.filter((part) => part && mostNeededFirst.includes(part));
    content = [...kept, `-# ${view.hint ?? t.common.cutShort()}`].join('\n');
  }
  return content;
}

/** Fields would come between a callout and its picture, so a view with a callout has its sections in the description. */
function embedText(view: View<unknown>, isDrawn: boolean): Pick<APIEmbed, 'description' | 'fields'> {
  const hasCallout = view.callout !== undefined;
  const text = lines(view.text, isDrawn && view.picture?.legend);
  const above = hasCallout ? [text, ...sectionTexts(view), view.callout].filter(Boolean).join('\n\n') : text;
  return {
    description: lines(above, !isDrawn && view.picture?.text()) || undefined,
    fields: hasCallout
      ? undefined
      : view.sections?.map(({ heading, text, inline }) => ({ name: heading, value: text, inline })),
  };
}

export function viewPayload(view: HintedView, origin: Origin | undefined, rendering: Rendering, t: Catalogue): Payload {
  const body = { ...textPayload(view.plainText ?? '').body, components: componentsOf(view.rows, origin) };
  if (rendering === 'bare') return { body: { ...body, content: bareContent(view, t) } };
  const embed = {
    title: view.title,
    color: view.color,
    ...embedText(view, rendering !== 'text'),
    footer: footerOf(view) ? { text: footerOf(view) } : undefined,
  };
  if (rendering === 'text') return { body: { ...body, embeds: [embed] } };
  return {
    body: {
      ...body,
      embeds: [{ ...embed, image: { url: `attachment://${PICTURE_NAME}` } }],
      attachments: [{ id: '0', filename: PICTURE_NAME, description: view.picture?.alt }],
    },
    files: [{ name: PICTURE_NAME, contentType: 'image/png', data: rendering.png }],
  };
}

export function isPrivateMessage(message: { flags?: number }): boolean {
  return ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

export function linkTo(
  { scope, channelId }: Pick<Session, 'scope' | 'channelId'>,
  messageId: string | undefined,
): string {
  const path = [/^\d+$/.test(scope) ? scope : '@me', channelId, messageId].filter(Boolean).join('/');
  return `https://discord.com/channels/${path}`;
}

export function withPings(payload: Payload, userIds: readonly string[]): Payload {
  if (userIds.length === 0) return payload;
  const content = lines(userIds.map((id) => `<@${id}>`).join(' '), payload.body.content);
  return { ...payload, body: { ...payload.body, content, allowed_mentions: { parse: [], users: [...userIds] } } };
}
