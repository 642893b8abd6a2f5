import { useEffect } from 'preact/hooks';
import { keyName } from './key-map.ts';
import { usePlace } from './place.ts';

function pressBoundButton(event: KeyboardEvent): void {
  const name = keyName(event);
  // Space on a control that was reached by Tab belongs to that control.
  if (name === 'space' && document.activeElement?.matches('button, a')) return;
  const button = document.querySelector<HTMLButtonElement>(`[data-keys~="${CSS.escape(name)}"]`);
  if (!button) return;
  event.preventDefault();
  if (event.repeat && button.ariaBusy === 'true') return;
  button.click();
  button.animate({ filter: ['brightness(1.5)', 'none'] }, 200);
}

/** A clicked control would keep the focus, and with it the space bar. */
function releaseFocus({ detail }: MouseEvent): void {
  const focused = document.activeElement;
  if (detail > 0 && focused instanceof HTMLElement && focused.matches('a, button:not(.select *)')) focused.blur();
}

/** Outside a text box, `/` begins a command and other keys press the buttons that carry them in `data-keys`. */
export function useBoardKeys(): void {
  const { draft } = usePlace();
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const busy = document.querySelector('dialog[open], input:focus, .select [aria-expanded="true"]');
      if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === '/') {
        event.preventDefault();
        draft('/');
      } else pressBoundButton(event);
    };
    const listening = new AbortController();
    document.addEventListener('keydown', onKey, listening);
    document.addEventListener('click', releaseFocus, listening);
    return () => listening.abort();
  }, []);
}
