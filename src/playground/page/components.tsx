// A message's buttons and selects.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Button } from '../stand-in/message-rules.ts';
import type { Action, PageMessage } from '../wire.ts';
import { Dots, Failure, Icon } from './icons.tsx';
import { bindKeys } from './keys.ts';
import { linkTarget, Markdown } from './markdown.tsx';
import { presetOf, SelectMenu } from './select.tsx';
import { addressOf, useFailure, useTab } from './tab.ts';

function Face({ button }: { button: Button }): VNode {
  return (
    <span class="face">
      {button.emoji?.name && (
        <span aria-hidden={!!button.label}>
          <Markdown text={button.emoji.name} plain />
        </span>
      )}
      {button.label && (
        <span>
          <Markdown text={button.label} plain />
        </span>
      )}
    </span>
  );
}

function LinkButton({ button, url }: { button: Button; url: string }): VNode {
  const { demo, me } = useTab();
  const inside = linkTarget(url);
  const channel = demo.channels.find(({ id }) => id === inside?.channelId);
  const href = channel ? addressOf(channel, me, inside?.messageId) : url;
  return (
    <a
      class="button style-2"
      href={button.disabled ? undefined : href}
      target={channel ? undefined : '_blank'}
      rel="noreferrer"
    >
      <Face button={button} />
      <Icon name="outside" />
    </a>
  );
}

export interface MessageProps {
  message: PageMessage;
  hasKeys: boolean;
  onUse(): void;
}

export function Components({ message, hasKeys, onUse }: MessageProps): VNode {
  const { act } = useTab();
  const [awaited, setAwaited] = useState<readonly (Action & { customId: string })[]>([]);
  const [failure, setFailure] = useFailure();
  const buttons = message.components.flatMap((row) => row.components).filter((it) => it.type === 2);
  const bindings = bindKeys(hasKeys ? buttons : []);

  const use = async (action: Action & { customId: string }): Promise<void> => {
    onUse();
    setFailure(undefined);
    setAwaited((actions) => [...actions, action]);
    const { refusal, unanswered } = await act(action);
    setAwaited((actions) => actions.filter((it) => it !== action));
    setFailure(unanswered ? 'This interaction failed' : refusal);
  };

  return (
    <>
      {message.components.map((row, rowIndex) => (
        <div key={rowIndex} class="action-row">
          {row.components.map((it, index) => {
            const target = { messageId: message.id, customId: it.custom_id ?? '' };
            const waiting = awaited.findLast(({ customId }) => customId === it.custom_id);
            if (it.type !== 2) {
              const picks = waiting?.kind === 'select' ? waiting.picks : presetOf(it);
              return (
                <SelectMenu
                  key={index}
                  select={it}
                  picks={picks}
                  onPick={(picks) => use({ kind: 'select', ...target, picks })}
                />
              );
            }
            if (it.url) return <LinkButton key={index} button={it} url={it.url} />;
            const binding = it.disabled ? undefined : bindings.get(it);
            return (
              <button
                key={index}
                type="button"
                class={`button style-${it.style}`}
                disabled={!!it.disabled}
                aria-busy={!!waiting}
                data-keys={binding?.keys.join(' ')}
                onClick={() => use({ kind: 'press', ...target })}
              >
                <Face button={it} />
                {binding && <span class="key-hint" data-hint={binding.hint} aria-hidden="true" />}
                {waiting && <Dots />}
              </button>
            );
          })}
        </div>
      ))}
      {failure && <Failure text={failure} />}
    </>
  );
}
