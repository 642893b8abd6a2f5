// The panel above the message box.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Argument, type Line, rangeOf, readValue } from './command-line.ts';
import { BotAvatar } from './icons.tsx';
import { Markdown } from './markdown.tsx';
import { usePlace } from './place.ts';
import type { Suggestion } from './suggestions.ts';

interface ListProps {
  suggestions: readonly Suggestion[];
  active: number;
  areCommands: boolean;
  onTake(suggestion: Suggestion): void;
}

export function SuggestionList({ suggestions, active, areCommands, onTake }: ListProps): VNode {
  useEffect(() => {
    document.getElementById(`suggestion-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);
  return (
    // The mouse must not take the focus from the message box.
    <div id="suggestions" role="listbox" aria-label="Suggestions" onMouseDown={(event) => event.preventDefault()}>
      {suggestions.map((suggestion, index) => (
        <button
          key={suggestion.line}
          id={`suggestion-${index}`}
          type="button"
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onClick={() => onTake(suggestion)}
        >
          {areCommands && <BotAvatar />}
          <span>
            <b>
              <Markdown text={suggestion.label} plain />
            </b>
            {suggestion.tags?.map((tag) => (
              <span key={tag} class="pill">
                {tag}
              </span>
            ))}
            {suggestion.detail && <small>{suggestion.detail}</small>}
          </span>
        </button>
      ))}
    </div>
  );
}

/** The command as it has been understood so far, and what the option in hand wants. */
export function Signature({ parsed: { leaf, args }, inHand }: { parsed: Line; inHand?: Argument }): VNode {
  const { cast } = usePlace();
  const current = inHand?.option;
  const range = current && rangeOf(current);
  return (
    <div class="signature">
      <b>/{leaf.name}</b>
      {leaf.options.map((option) => {
        const arg = args.find((it) => it.option === option);
        const wrong = arg && arg !== inHand && 'problem' in readValue(option, arg.text, cast);
        return (
          (arg || option.required) && (
            <span key={option.name} class={`pill ${wrong ? 'wrong' : ''}`} aria-current={option === current}>
              {option.name} {arg?.text && <b>{arg.text}</b>}
            </span>
          )
        );
      })}
      <small>
        {current?.description ?? leaf.description}
        {range && ` (a number ${range})`}
      </small>
    </div>
  );
}
