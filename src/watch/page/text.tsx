// Draws the little markdown that captions and boards hold. Text only ever becomes text nodes, and nothing is a link.
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { withEmoji } from './emoji.tsx';
import { type MarkdownNode, parseMarkdown } from './markdown-tree.ts';

function showTime(time: Date): string {
  const dateStyle = time.toDateString() === new Date().toDateString() ? undefined : 'medium';
  return time.toLocaleString(document.documentElement.lang, { dateStyle, timeStyle: 'short' });
}

function draw({ type, content, timeMs }: MarkdownNode): ComponentChildren {
  const inner = Array.isArray(content) ? content.map(draw) : withEmoji(content ?? '');
  switch (type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'strong':
      return <b>{inner}</b>;
    case 'codeBlock':
      return <pre>{inner}</pre>;
    case 'heading':
    case 'subtext':
    case 'listItem':
      return <span class={type}>{inner}</span>;
    case 'timestamp':
      return showTime(new Date(timeMs ?? 0));
    default:
      return inner;
  }
}

export function Markdown({ text }: { text: string }): VNode {
  return <>{useMemo(() => parseMarkdown(text).map(draw), [text])}</>;
}
