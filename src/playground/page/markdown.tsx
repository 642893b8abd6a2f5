// Draws markdown. Text only ever becomes text nodes, so nothing in a message can become markup.

import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { withEmoji } from '../../watch/page/emoji.tsx';
import { type MarkdownNode, parseMarkdown } from '../../watch/page/markdown-tree.ts';
import { RoleName } from './roles.tsx';
import { addressOf, channelsOf, everyoneIn, type Tab, useTab } from './tab.ts';
import { formatTime } from './time.ts';

function Timestamp({ timeMs, style }: { timeMs: number; style: string }): VNode {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = style === 'R' ? setInterval(() => setNow(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [style]);
  const { shared, me } = useTab();
  const language = shared.languageOf[me.id];
  return <time title={formatTime(timeMs, 'F', language)}>{formatTime(timeMs, style, language)}</time>;
}

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <button type="button" class="spoiler" aria-expanded={open} onClick={() => setOpen(true)}>
      <span>{children}</span>
    </button>
  );
}

function channelLink({ demo, me }: Tab, channelId?: string, messageId?: string, label?: ComponentChildren): VNode {
  const channel = channelsOf(demo, me).find(({ id }) => id === channelId);
  if (!channel) return <span class="mention">#unknown</span>;
  return (
    <a class={label ? 'link' : 'mention'} href={addressOf(channel, me, messageId)}>
      {label ?? `#${channel.name}${messageId ? ' › message' : ''}`}
    </a>
  );
}

/** The channel and message that a link into Discord names. */
export function linkTarget(url: string): { channelId: string; messageId?: string } | undefined {
  const [, channelId, messageId] = /^https:\/\/discord\.com\/channels\/(?:\d+|@me)\/(\d+)(?:\/(\d+))?$/.exec(url) ?? [];
  return channelId ? { channelId, messageId } : undefined;
}

function link(tab: Tab, { type, target = '' }: MarkdownNode, label: ComponentChildren): ComponentChildren {
  const inside = linkTarget(target);
  if (inside) return channelLink(tab, inside.channelId, inside.messageId, type === 'link' ? label : undefined);
  if (!/^https?:\/\//.test(target)) return label;
  return (
    <a class="link" href={target} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

const simpleTags = { strong: 'b', em: 'i', underline: 'u', strikethrough: 's', blockQuote: 'blockquote' } as const;

function draw(tab: Tab, node: MarkdownNode): ComponentChildren {
  const { type, content } = node;
  const inner = Array.isArray(content) ? content.map((child) => draw(tab, child)) : content;
  switch (type) {
    case 'text':
      return withEmoji(String(content));
    case 'br':
    case 'newline':
      return '\n';
    case 'strong':
    case 'em':
    case 'underline':
    case 'strikethrough':
    case 'blockQuote': {
      const Tag = simpleTags[type];
      return <Tag>{inner}</Tag>;
    }
    case 'inlineCode':
      return <code>{inner}</code>;
    case 'codeBlock':
      return <pre>{inner}</pre>;
    case 'heading':
      return <b class={`heading level-${node.level}`}>{inner}</b>;
    case 'subtext':
      return <small class="subtext">{inner}</small>;
    case 'listItem':
      return (
        <span class="list-item" data-marker={node.marker}>
          <span>{inner}</span>
        </span>
      );
    case 'spoiler':
      return <Spoiler>{inner}</Spoiler>;
    case 'timestamp':
      return <Timestamp timeMs={node.timeMs ?? 0} style={node.style ?? 'f'} />;
    case 'link':
    case 'url':
    case 'autolink':
      return link(tab, node, inner);
    case 'channel':
      return channelLink(tab, node.id);
    case 'user':
      return (
        <span class="mention">@{everyoneIn(tab.demo).find(({ id }) => id === node.id)?.name ?? 'unknown-user'}</span>
      );
    case 'role':
      return <RoleName id={node.id} prefix="@" />;
    case 'everyone':
    case 'here':
      return <span class="mention">@{type}</span>;
    case 'slashCommand':
      return (
        <button type="button" class="mention" onClick={() => tab.draft(`/${node.fullName} `)}>
          /{node.fullName}
        </button>
      );
    default:
      return inner;
  }
}

/** `plain` is for labels and footers, where only emoji are drawn. */
export function Markdown({ text, plain = false }: { text: string; plain?: boolean }): VNode {
  const tab = useTab();
  const nodes = useMemo(() => (plain ? [{ type: 'text', content: text }] : parseMarkdown(text)), [text, plain]);
  return <>{nodes.map((node) => draw(tab, node))}</>;
}
