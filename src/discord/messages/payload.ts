// Turns a view into a message. Every part is always stated, so that an edit leaves nothing of an earlier frame.

import type { View } from '../../games/view.ts';
import { type Catalogue, english } from '../../language/catalogues.ts';
import type { Payload, Upload } from '../connection/upload.ts';
import { componentsOf } from './controls.ts';
import type { Origin } from './custom-id.ts';

export type { Payload };

/** As a picture in an embed, as text in an embed, or bare where even embeds are forbidden. */
export type Rendering = { png: Buffer } | 'text' | 'bare';

const PICTURE_NAME = 'board.png';
const MAX_CONTENT_LENGTH = 2000;

export function textPayload(content: string): Payload {
  return { body: { content, embeds: [], components: [], attachments: [], allowed_mentions: { parse: [] } } };
}

export function filePayload(content: string, file: Upload): Payload {
  return { body: { ...textPayload(content).body, attachments: [{ id: '0', filename: file.name }] }, files: [file] };
}

function bareContent(view: View<unknown>, t: Catalogue): string {
  const parts = [
    `**${view.title}**`,
    view.text,
    view.picture?.text(),
    ...(view.sections ?? []).map(({ heading, text }) => `**${heading}**\n${text}`),
    view.footer && `-# ${view.footer}`,
  ].filter(Boolean);
  let content = parts.join('\n');
  // Whole parts go, last first, so that no code block is left open.
  while (content.length > MAX_CONTENT_LENGTH) {
    parts.pop();
    content = [...parts, `-# ${t.common.cutShort()}`].join('\n');
  }
  return content;
}

export function viewPayload(
  view: View<unknown>,
  origin: Origin | undefined,
  rendering: Rendering,
  t: Catalogue = english,
): Payload {
  const body = { ...textPayload('').body, components: componentsOf(view.rows, origin) };
  if (rendering === 'bare') return { body: { ...body, content: bareContent(view, t) } };
  const embed = {
    title: view.title,
    color: view.color,
    description: [view.text, rendering === 'text' && view.picture?.text()].filter(Boolean).join('\n') || undefined,
    fields: view.sections?.map(({ heading, text, inline }) => ({ name: heading, value: text, inline })),
    footer: view.footer ? { text: view.footer } : undefined,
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
