// Discord's markdown as a tree. The parser lacks lists and two timestamp styles, and splits emoji, so those are added here.
import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

export interface MarkdownNode {
  type: string;
  content?: string | MarkdownNode[];
  id?: string;
  target?: string;
  level?: number;
  fullName?: string;
  marker?: string;
  timeMs?: number;
  style?: string;
}

type Rule = (typeof rulesExtended)[string];

const { twemoji: _twemoji, ...kept } = rulesExtended;
const early = SimpleMarkdown.defaultRules.heading.order - 1;

function lineRule(pattern: RegExp, fields: (capture: readonly string[]) => object): Rule {
  return {
    order: early,
    match: (source, { prevCapture }) => (!prevCapture || prevCapture[0]?.endsWith('\n') ? pattern.exec(source) : null),
    parse(capture, parseInner, state): object {
      // A line's own text is not at the start of a line.
      return { ...fields(capture), content: parseInner(capture[2] ?? '', { ...state, prevCapture: [' '] }) };
    },
  };
}

const timestamp: Rule = {
  order: early,
  match: (source) => /^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/.exec(source),
  parse: ([, seconds, style = 'f']) => ({ timeMs: Number(seconds) * 1000, style }),
};

const parser = SimpleMarkdown.parserFor({
  ...kept,
  timestamp,
  heading: lineRule(/^(#{1,3}) +([^\n]+)\n?/, ([, hashes]) => ({ level: hashes?.length })),
  subtext: lineRule(/^(-#) +([^\n]+)\n?/, () => ({})),
  listItem: lineRule(/^ *([-*]|\d{1,9}\.) +([^\n]+)\n?/, ([, marker]) => ({
    marker: marker?.endsWith('.') ? marker : '•',
  })),
});

/** Joins neighbouring texts, so that an emoji is in one piece, and drops the line break that a code block implies. */
function tidy(nodes: readonly MarkdownNode[]): MarkdownNode[] {
  const tidied: MarkdownNode[] = [];
  for (const [index, node] of nodes.entries()) {
    const last = tidied.at(-1);
    if (node.type === 'br' && nodes[index - 1]?.type === 'codeBlock') continue;
    if (node.type === 'text' && last?.type === 'text') last.content = `${last.content}${node.content}`;
    else tidied.push(Array.isArray(node.content) ? { ...node, content: tidy(node.content) } : node);
  }
  return tidied;
}

export function parseMarkdown(text: string): MarkdownNode[] {
  return tidy(parser(text, { inline: true }));
}
