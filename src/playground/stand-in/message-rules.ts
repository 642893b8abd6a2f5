// The shape and size limits of a classic message.
import emojiRegex from 'emoji-regex';
import { z } from 'zod';
import { allDifferent, rule } from './errors.ts';

export const text = (max: number): z.ZodString => z.string().min(1).max(max);
export const snowflake = z.string().regex(/^\d{1,20}$/);
export const customId = text(100);
export const componentId = z.int32().min(0).nullish();
export const duplicateId = rule('COMPONENT_CUSTOM_ID_DUPLICATED', 'Component custom id cannot be duplicated');

const visibleText = (max: number): z.ZodString => text(max).regex(/\S/, 'This field is required');
const webUrl = text(2048).regex(/^https?:\/\/\S+$/, 'Not a well formed URL');
const imageUrl = text(2048).regex(
  /^https?:\/\/\S+$|^attachment:\/\/[\w.-]+\.(png|jpe?g|webp|gif)$/,
  'Not an image URL',
);
const oneEmoji = new RegExp(`^(?:${emojiRegex().source})$`);

// No custom emoji exist here, so one with an id is always unknown.
const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => !id && oneEmoji.test(name ?? ''), rule('COMPONENT_INVALID_EMOJI', 'Invalid emoji'));

const button = z
  .object({
    type: z.literal(2),
    id: componentId,
    style: z.int().min(1).max(5),
    label: z.string().max(80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.nullish(),
    url: webUrl.max(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .refine((it) => it.label?.trim() || it.emoji, rule('BASE_TYPE_REQUIRED', 'A label or an emoji is required'))
  .refine(
    (it) => (it.style === 5 ? it.url && !it.custom_id : it.custom_id && !it.url),
    rule(
      'BUTTON_COMPONENT_CUSTOM_ID_URL_MUTUALLY_EXCLUSIVE',
      'A link needs only a url, other buttons only a custom id',
    ),
  );

const selectFields = {
  id: componentId,
  custom_id: customId,
  placeholder: z.string().max(150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};
const selectOption = z.object({
  label: text(100),
  value: text(100),
  description: z.string().max(100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});
const badRange = rule('SELECT_COMPONENT_INVALID_RANGE', 'min_values, max_values, options and defaults do not agree');

export const stringSelect = z
  .object({ ...selectFields, type: z.literal(3), options: z.array(selectOption).min(1).max(25) })
  .refine(
    (it) => allDifferent(it.options.map(({ value }) => value)),
    rule('SELECT_COMPONENT_OPTION_VALUE_DUPLICATED', 'The specified option value is already used'),
  )
  .refine((it) => {
    const most = it.max_values ?? 1;
    const defaults = it.options.filter((option) => option.default).length;
    return (it.min_values ?? 1) <= most && most <= it.options.length && defaults <= most;
  }, badRange);

export const entitySelect = z
  .object({
    ...selectFields,
    type: z.literal([5, 6, 7, 8]),
    channel_types: z.array(z.int()).nullish(),
    default_values: z.array(z.object({ id: snowflake, type: z.enum(['user', 'role', 'channel']) })).nullish(),
  })
  .refine((it) => {
    const [least, most, defaults] = [it.min_values ?? 1, it.max_values ?? 1, it.default_values?.length ?? 0];
    return least <= most && (defaults === 0 || (defaults >= least && defaults <= most));
  }, badRange);

const actionRow = z
  .object({
    type: z.literal(1),
    id: componentId,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === 2),
    rule('COMPONENT_LAYOUT_WIDTH_EXCEEDED', 'A select takes a whole row'),
  );

export const actionRows = z
  .array(actionRow)
  .max(5)
  .refine((rows) => allDifferent(rows.flatMap((row) => row.components.map((it) => it.custom_id))), duplicateId)
  .refine(
    (rows) => allDifferent(rows.flatMap((row) => [row.id || null, ...row.components.map((it) => it.id || null)])),
    rule('COMPONENT_ID_DUPLICATED', 'Component id cannot be duplicated'),
  );

const embed = z.object({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  url: webUrl.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: visibleText(256), url: webUrl.nullish(), icon_url: imageUrl.nullish() }).nullish(),
  footer: z.object({ text: visibleText(2048), icon_url: imageUrl.nullish() }).nullish(),
  image: z.object({ url: imageUrl }).nullish(),
  thumbnail: z.object({ url: imageUrl }).nullish(),
  fields: z
    .array(z.object({ name: visibleText(256), value: visibleText(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

function textLength(it: Embed): number {
  const fields = (it.fields ?? []).flatMap(({ name, value }) => [name, value]);
  const texts = [it.title, it.description, it.author?.name, it.footer?.text, ...fields];
  return texts.reduce((sum: number, part) => sum + (part?.length ?? 0), 0);
}

export const embeds = z
  .array(embed.refine((it) => textLength(it) || it.image || it.thumbnail, rule('BASE_TYPE_REQUIRED', 'Empty embed')))
  .max(10)
  .refine(
    (all) => all.reduce((sum, it) => sum + textLength(it), 0) <= 6000,
    rule('MAX_EMBED_SIZE_EXCEEDED', 'Embed size exceeds maximum size of 6000'),
  );

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (it) => (['users', 'roles'] as const).every((kind) => !(it.parse?.includes(kind) && it[kind]?.length)),
    rule('MESSAGE_ALLOWED_MENTIONS_PARSE_EXCLUSIVE', 'A kind in parse cannot also be listed by id'),
  );

const attachment = z.object({
  id: z.union([snowflake, z.int().min(0).transform(String)]),
  filename: text(1024).nullish(),
  description: z.string().max(1024).nullish(),
});

const componentsV2Flag = 1 << 15;

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: actionRows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(attachment)
    .refine((all) => allDifferent(all.map(({ id }) => id)), rule('ATTACHMENT_DUPLICATED', 'Duplicate attachment id'))
    .nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & componentsV2Flag), rule('UNSUPPORTED', 'The stand-in has no Components V2'))
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect> | z.infer<typeof entitySelect>;
export type ActionRow = z.infer<typeof actionRow>;
export type Embed = z.infer<typeof embed>;
export type MessageBody = z.infer<typeof messageBody>;
