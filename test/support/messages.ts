// Reading the stand-in's messages as a player would.

/** Every word on a message, embeds included. */
export function textOf(message) {
  const embeds = (message?.embeds ?? []).flatMap((embed) => [
    embed.title,
    embed.description,
    ...(embed.fields ?? []).flatMap((field) => [field.name, field.value]),
    embed.footer?.text,
  ]);
  return [message?.content, ...embeds].filter(Boolean).join('\n');
}

export function controlsOf(message) {
  return message.components.flatMap((row) => row.components);
}

export function labelsOf(message) {
  return controlsOf(message).map((control) => control.label ?? control.placeholder ?? control.emoji?.name);
}

export function isPrivate(message) {
  return (message.flags & 64) !== 0;
}
