// Shows emoji as the same Twemoji pictures that Discord does.
import emojiRegex from 'emoji-regex';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { twemojiFile } from '../../pictures/twemoji.ts';

const aroundEmoji = new RegExp(`(${emojiRegex().source})`);

function Emoji({ emoji }: { emoji: string }): VNode {
  const [missing, setMissing] = useState(false);
  if (missing) return <span>{emoji}</span>;
  return (
    <img
      class="emoji"
      src={`emoji/${twemojiFile(emoji)}`}
      alt={emoji}
      draggable={false}
      onError={() => setMissing(true)}
    />
  );
}

export function withEmoji(text: string): ComponentChildren {
  return text
    .split(aroundEmoji)
    .map((part, index) => (index % 2 ? <Emoji key={`${index}${part}`} emoji={part} /> : part));
}
