// The playground's date and languages.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useFailure } from './failure.ts';
import { Failure, Icon } from './icons.tsx';
import { usePlace } from './place.ts';
import { now } from './time.ts';

function DateControl({ onSkip }: { onSkip(): void }): VNode {
  const { act } = usePlace();
  const [isSkipping, setIsSkipping] = useState(false);
  const [failure, setFailure] = useFailure();
  const skip = async (): Promise<void> => {
    setIsSkipping(true);
    const { refusal } = await act({ kind: 'skipDay' });
    setIsSkipping(false);
    setFailure(refusal);
    if (!refusal) onSkip();
  };
  return (
    <section class="control">
      <h2>Today</h2>
      <time>{new Date(now()).toLocaleDateString(undefined, { weekday: 'long', day: 'numeric', month: 'long' })}</time>
      <button type="button" class="button style-2" disabled={isSkipping} onClick={skip}>
        <Icon name="sunrise" /> Skip to tomorrow
      </button>
      {failure && <Failure text={failure} />}
    </section>
  );
}

/** Each language goes by its own name for itself. */
function LanguageMenu({ label, ofId }: { label: string; ofId: string }): VNode {
  const { act, switches } = usePlace();
  return (
    <label>
      <span>{label}</span>
      <select
        value={switches.languageOf[ofId]}
        onChange={({ currentTarget }) => act({ kind: 'language', ofId, language: currentTarget.value })}
      >
        {switches.languages.map((language) => (
          <option key={language} value={language} lang={language}>
            {new Intl.DisplayNames(language, { type: 'language' }).of(language)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ServerControls({ onSkip }: { onSkip(): void }): VNode {
  const { cast, me, switches } = usePlace();
  return (
    <>
      {switches.canSkip && <DateControl onSkip={onSkip} />}
      <section class="control">
        <h2>Language</h2>
        <LanguageMenu label={me.name} ofId={me.id} />
        <LanguageMenu label="Server" ofId={cast.guild.id} />
      </section>
    </>
  );
}
