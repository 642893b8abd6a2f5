import type { ComponentChildren, VNode } from 'preact';
import { type BoardProps, Components } from './components.tsx';
import { Attachment, EmbedView } from './embed.tsx';
import { Avatar, BotAvatar, Dots, Icon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { everyoneIn, usePlace } from './place.ts';
import { messageTime } from './time.ts';

const loadingFlag = 128;

interface FrameProps {
  id?: string;
  class: string;
  at: number;
  userId?: string;
  command?: string | null;
  children: ComponentChildren;
}

export function MessageFrame({ id, at, userId, command, children, ...props }: FrameProps): VNode {
  const { cast, draft } = usePlace();
  const user = everyoneIn(cast).find((member) => member.id === userId);
  return (
    <article id={id} class={`message ${props.class}`}>
      {user && command && (
        <p class="used">
          <Avatar member={user} />
          <b>{user.name}</b> used
          <button type="button" class="mention" onClick={() => draft(`/${command} `)}>
            /{command}
          </button>
        </p>
      )}
      <div class="byline">
        <BotAvatar />
        <b>{cast.botName}</b>
        <span class="app-tag">APP</span>
        <time>{messageTime(at)}</time>
      </div>
      {children}
    </article>
  );
}

export function PrivateNote({ onDismiss }: { onDismiss(): void }): VNode {
  return (
    <p class="private-note">
      <Icon name="eye" /> Only you can see this ·
      <button type="button" class="link" onClick={onDismiss}>
        Dismiss message
      </button>
    </p>
  );
}

export function MessageView(props: BoardProps): VNode {
  const { message } = props;
  const { cast, me, act } = usePlace();
  const { id, content, files, privateTo, interaction } = message;
  const pingsMe = message.mentioned.some((who) => who === me.id || who === 'everyone');
  return (
    <MessageFrame
      id={`message-${id}`}
      class={privateTo ? 'private' : pingsMe ? 'pinged' : ''}
      at={message.createdAt}
      userId={interaction?.userId}
      command={interaction?.command}
    >
      {(message.flags & loadingFlag) !== 0 && (
        <p class="thinking">
          <Dots /> {cast.botName} is thinking…
        </p>
      )}
      {content && (
        <div class="content">
          <Markdown text={content} />
          {message.editedAt !== null && <small class="edited"> (edited)</small>}
        </div>
      )}
      {files.map((file) => !file.inEmbed && <Attachment key={file.filename} file={file} />)}
      {message.embeds.map((embed, index) => (
        <EmbedView key={index} embed={embed} files={files} />
      ))}
      <Components {...props} />
      {privateTo && <PrivateNote onDismiss={() => act({ kind: 'dismiss', messageId: id })} />}
    </MessageFrame>
  );
}
