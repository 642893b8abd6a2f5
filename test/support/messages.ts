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

/** The labels of what can be pressed, but for a hunt's offers. */
export function choicesOf(message) {
  const controls = controlsOf(message);
  return labelsOf(message).filter((label, index) => !controls[index].disabled && !OFFER.test(label));
}

const OFFER = /^[A-D]( \d+){3}$/;

export const offersOf = (message) => labelsOf(message).filter((label) => OFFER.test(label));
