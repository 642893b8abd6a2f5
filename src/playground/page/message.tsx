// Draws a message, with its embeds, pictures and files.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Embed } from '../stand-in/message-rules.ts';
import type { PageFile } from '../wire.ts';
import { Components, type MessageProps } from './components.tsx';
import { Avatar, BotAvatar, Dots, Icon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { everyoneIn, useTab } from './tab.ts';
import { messageTime } from './time.ts';

const loadingFlag = 128;

interface FrameProps {
  id?: string;
  class: string;
  at: number;
  /** For a person's chat. */
  authorId?: string;
  userId?: string;
  command?: string | null;
  children: ComponentChildren;
}

/** Keeps showing the old picture until the new one is decoded, so that a board never blinks. */
function Picture({ file }: { file: PageFile }): VNode {
  const [shown, setShown] = useState({ file, serial: 0 });
  const asked = useRef(0);
  useEffect(() => {
    const serial = ++asked.current;
    const image = new Image();
    image.src = file.url;
    image.decode().then(
      () => setShown((old) => (serial > old.serial ? { file, serial } : old)),
      // It was replaced before it loaded, so a newer one is on its way.
      () => undefined,
    );
  }, [file.url]);
  const { url, description, filename, size } = shown.file;
  const shape = size ? { '--aspect': size.width / size.height, '--width': `${size.width}px` } : {};
  return <img class="picture" src={url} alt={description ?? filename} decoding="sync" style={shape} {...size} />;
}

function Attachment({ file }: { file: PageFile }): VNode {
  if (file.isImage) return <Picture file={file} />;
  const { url, filename, byteCount } = file;
  return (
    <a class="file" href={url} download={filename}>
      <Icon name="file" />
      <span>
        {filename}
        <small>{byteCount < 1024 ? `${byteCount} bytes` : `${(byteCount / 1024).toFixed(1)} KB`}</small>
      </span>
    </a>
  );
}

function EmbedView({ embed, files }: { embed: Embed; files: readonly PageFile[] }): VNode {
  const { author, title, description, fields, footer, timestamp, color } = embed;
  // A picture from the web has no file, and is left out.
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((it) =>
    files.findLast(({ filename }) => it?.url === `attachment://${filename}`),
  );
  const footnote = [footer?.text, timestamp && messageTime(Date.parse(timestamp))].filter(Boolean).join(' • ');
  const edge = color == null ? {} : { borderLeftColor: `#${color.toString(16).padStart(6, '0')}` };
  return (
    <div class={`embed ${image ? 'with-picture' : ''}`} style={edge}>
      {thumbnail && (
        <div class="thumbnail">
          <Picture file={thumbnail} />
        </div>
      )}
      {author && (
        <b class="author">
          <Markdown text={author.name} plain />
        </b>
      )}
      {title && (
        <h3>
          <Markdown text={title} />
        </h3>
      )}
      {description && (
        <div class="description">
          <Markdown text={description} />
        </div>
      )}
      {!!fields?.length && (
        <dl class="fields">
          {fields.map(({ name, value, inline }, index) => (
            <div key={index} class={inline ? 'inline' : ''}>
              <dt>
                <Markdown text={name} />
              </dt>
              <dd>
                <Markdown text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {image && <Picture key="image" file={image} />}
      {footnote && (
        <small class="footer">
          <Markdown text={footnote} plain />
        </small>
      )}
    </div>
  );
}

export function MessageFrame({ id, at, authorId, userId, command, children, ...props }: FrameProps): VNode {
  const { demo, draft } = useTab();
  const [user, author] = [userId, authorId].map((wanted) => everyoneIn(demo).find((member) => member.id === wanted));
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
      <div class={author ? 'byline person' : 'byline'}>
        {author ? <Avatar member={author} /> : <BotAvatar />}
        <b>{author?.name ?? demo.botName}</b>
        {!author && <span class="app-tag">APP</span>}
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

export function MessageView(props: MessageProps): VNode {
  const { message } = props;
  const { demo, me, act } = useTab();
  const { id, content, files, privateTo, interaction } = message;
  const pingsMe = message.mentioned.some((who) => who === me.id || who === 'everyone');
  return (
    <MessageFrame
      id={`message-${id}`}
      class={privateTo ? 'private' : pingsMe ? 'pinged' : ''}
      at={message.createdAt}
      authorId={message.authorId}
      userId={interaction?.userId}
      command={interaction?.command}
    >
      {(message.flags & loadingFlag) !== 0 && (
        <p class="thinking">
          <Dots /> {demo.botName} is thinking…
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
