// The playground's date, and the button that moves it on.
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

export function ServerControls({ onSkip }: { onSkip(): void }): VNode {
  const { switches } = usePlace();
  return <>{switches.canSkip && <DateControl onSkip={onSkip} />}</>;
}
