// Embeds, pictures and files.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Embed } from '../stand-in/message-rules.ts';
import type { PageFile } from '../wire.ts';
import { Icon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { messageTime } from './time.ts';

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

export function Attachment({ file }: { file: PageFile }): VNode {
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

export function EmbedView({ embed, files }: { embed: Embed; files: readonly PageFile[] }): VNode {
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
