// Uploads, and what a write does to a message's files.

import { extname } from 'node:path';
import { ApiError, invalid, NotPossible } from './errors.ts';
import type { MessageBody } from './message-rules.ts';
import type { StoredFile, Upload } from './model.ts';
import { snowflakeAt } from './snowflake.ts';
import type { State } from './state.ts';
import type { FilePart } from './traffic.ts';

const maxUserFiles = 20;
const contentTypes: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
};

function toStored(state: State, { filename, bytes }: Upload, description: string | null = null): StoredFile {
  const contentType = contentTypes[extname(filename).toLowerCase()] ?? 'application/octet-stream';
  return { id: snowflakeAt(state.settings.now()), filename, bytes, contentType, description };
}

/** Without `attachments`, an edit keeps the old files and appends the new. With it, that is the whole list. */
export function filesAfterWrite(
  state: State,
  old: readonly StoredFile[] | undefined,
  listed: MessageBody['attachments'],
  parts: readonly FilePart[],
): StoredFile[] {
  if (parts.some(({ bytes }) => bytes.length > state.settings.maxFileBytes)) throw new ApiError('tooLarge');
  const named = (listed ?? []).map(({ id, filename, description }, index) => {
    const part = parts.find(({ slot }) => slot === id);
    if (part) return toStored(state, { filename: filename ?? part.filename, bytes: part.bytes }, description);
    const kept = old?.find((file) => file.id === id);
    if (!kept) throw invalid(['attachments', index], 'ATTACHMENT_NOT_FOUND', 'Attachment data not found');
    return kept;
  });
  const unnamed = parts.filter(({ slot }) => !listed?.some(({ id }) => id === slot)).map((it) => toStored(state, it));
  const files = old && listed !== undefined ? named : [...(old ?? []), ...named, ...unnamed];
  if (files.length > 10) throw new ApiError('tooManyFiles');
  return files;
}

export function storeUserFile(state: State, upload: Upload): StoredFile {
  if (upload.bytes.length > state.settings.maxFileBytes)
    throw new NotPossible(`That file is over the limit of ${state.settings.maxFileBytes / 2 ** 20} MiB.`);
  const file = toStored(state, upload);
  state.files.set(file.id, file);
  state.userFileIds.add(file.id);
  for (const id of state.userFileIds) {
    if (state.userFileIds.size <= maxUserFiles) break;
    state.userFileIds.delete(id);
    state.files.delete(id);
  }
  return file;
}
