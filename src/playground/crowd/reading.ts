// Reads a message as a person would: its text, its alt text and its buttons' labels, in any language.
import { ComponentType } from 'discord-api-types/v10';
import { allCatalogues, type Catalogue } from '../../language/catalogues.ts';

import type { Button } from '../stand-in/message-rules.ts';
import type { Message } from '../stand-in.ts';

export type Phrase = (t: Catalogue) => string;

export function textOf({ content, embeds }: Message): string {
  const parts = embeds.flatMap(({ description, fields }) => [description, ...(fields ?? []).map(({ value }) => value)]);
  return [content, ...parts].filter(Boolean).join('\n');
}

export function altTextOf({ files }: Message): string {
  return files[0]?.description ?? '';
}

export function buttonsOn({ components }: Message): Button[] {
  const all = components.flatMap((row) => row.components);
  return all.filter((it): it is Button => it.type === ComponentType.Button && !it.disabled && !it.url);
}

/** By its label, or by its emoji where a string is given. */
export function buttonOn(message: Message, face: Phrase | string): Button | undefined {
  const buttons = buttonsOn(message);
  if (typeof face === 'string') return buttons.find(({ emoji }) => emoji?.name === face);
  const labels = allCatalogues().map(face);
  return buttons.find(({ label }) => label && labels.includes(label));
}

export function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}
