// The shape and size limits of a modal: Labels around text inputs and selects, and Text Displays.
import { z } from 'zod';
import { allDifferent, rule } from './errors.ts';
import { componentId, customId, duplicateId, entitySelect, stringSelect, text } from './message-rules.ts';

const textInput = z
  .object({
    type: z.literal(4),
    id: componentId,
    custom_id: customId,
    style: z.literal([1, 2]),
    label: z.null('The Label holds the label').optional(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
    required: z.boolean().nullish(),
    value: z.string().max(4000).nullish(),
    placeholder: z.string().max(100).nullish(),
  })
  .refine(
    (it) => {
      const [least, most] = [it.min_length ?? 0, it.max_length ?? 4000];
      return least <= most && (it.value == null || (it.value.length >= least && it.value.length <= most));
    },
    rule('BASE_TYPE_BAD_LENGTH', 'min_length, max_length and value do not agree'),
  );

const label = z.object({
  type: z.literal(18),
  id: componentId,
  label: text(45),
  description: z.string().max(100).nullish(),
  component: z
    .discriminatedUnion('type', [textInput, stringSelect, entitySelect])
    .refine((it) => it.type === 4 || !it.disabled, rule('COMPONENT_DISABLED', 'Nothing in a modal can be disabled'))
    .refine(
      (it) => it.type === 4 || it.required === false || it.min_values !== 0,
      rule('COMPONENT_REQUIRED_ZERO_MIN_VALUES', 'A required select cannot have min_values 0'),
    ),
});

const textDisplay = z.object({ type: z.literal(10), id: componentId, content: text(4000) });

export const modalForm = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine((all) => allDifferent(all.map((it) => (it.type === 18 ? it.component.custom_id : null))), duplicateId),
});

export type ModalForm = z.infer<typeof modalForm>;
export type Label = z.infer<typeof label>;
