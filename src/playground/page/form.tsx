// A modal.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Label } from '../stand-in/modal-rules.ts';
import type { Modal } from '../stand-in/model.ts';
import { BotAvatar, Dots, Failure, Icon } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { presetOf, SelectMenu } from './select.tsx';
import { useFailure, useTab } from './tab.ts';

type Value = string | string[];

function Field({ field, value, onValue }: { field: Label; value?: Value; onValue(value: Value): void }): VNode {
  const { label, description, component } = field;
  const id = `field-${component.custom_id}`;
  const required = component.required !== false;
  const control = (): VNode => {
    if (component.type !== 4) {
      return (
        <SelectMenu select={component} picks={Array.isArray(value) ? value : presetOf(component)} onPick={onValue} />
      );
    }
    const props = {
      id,
      required,
      value: String(value ?? component.value ?? ''),
      placeholder: component.placeholder ?? undefined,
      minLength: component.min_length ?? 0,
      maxLength: component.max_length ?? 4000,
      autocomplete: 'off',
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onValue(currentTarget.value),
    };
    return component.style === 1 ? <input {...props} /> : <textarea {...props} rows={4} />;
  };
  return (
    <div class="field">
      <label for={id} class={required ? 'required' : ''}>
        {label}
      </label>
      {description && <small>{description}</small>}
      {control()}
    </div>
  );
}

export function Form({ modal, onClose }: { modal: Modal; onClose(): void }): VNode {
  const { act } = useTab();
  const dialog = useRef<HTMLDialogElement>(null);
  const [values, setValues] = useState<Record<string, Value>>({});
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useFailure();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    const first = dialog.current?.querySelector<HTMLInputElement>('input, textarea');
    first?.focus();
    first?.select();
  }, []);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const { refusal, unanswered } = await act({ kind: 'submit', values });
    setBusy(false);
    if (refusal || unanswered) setFailure(refusal ?? 'Something went wrong. Try again.');
    else onClose();
  };

  return (
    <dialog ref={dialog} class="form" aria-labelledby="form-title" onClose={onClose}>
      <form onSubmit={submit}>
        <header>
          <BotAvatar />
          <h2 id="form-title">{modal.title}</h2>
          <button type="button" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        {failure && <Failure text={failure} />}
        {modal.components.map((it, index) =>
          it.type === 10 ? (
            <div key={index} class="content">
              <Markdown text={it.content} />
            </div>
          ) : (
            <Field
              key={index}
              field={it}
              value={values[it.component.custom_id]}
              onValue={(value) => setValues((old) => ({ ...old, [it.component.custom_id]: value }))}
            />
          ),
        )}
        <footer>
          <button type="button" class="button style-2" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="button style-1" aria-busy={busy}>
            <span class="face">Submit</span>
            {busy && <Dots />}
          </button>
        </footer>
      </form>
    </dialog>
  );
}
