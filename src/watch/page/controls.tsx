// The controls of a recording, the sound switch, and their keys.
import type { VNode } from 'preact';
import type { Playback } from '../playback.ts';
import type { PageWords } from '../wire.ts';
import { withEmoji } from './emoji.tsx';
import { SPEEDS, type Viewing } from './viewing.ts';

const SKIP_SHARE = 0.05;

function playOrPause(viewing: Viewing): void {
  viewing.control((playback) => {
    if (playback.timeMs >= playback.durationMs) playback.jumpTo(0);
    viewing.isPlaying = !viewing.isPlaying;
  });
}

function step(viewing: Viewing, by: 1 | -1): void {
  viewing.isPlaying = false;
  viewing.control((playback) => playback.step(by));
}

function changeSpeed(viewing: Viewing, by: 1 | -1): void {
  viewing.speed = SPEEDS[SPEEDS.indexOf(viewing.speed) + by] ?? viewing.speed;
}

function skip(viewing: Viewing, share: number): void {
  viewing.control((playback) => playback.jumpTo(playback.timeMs + share * playback.durationMs));
}

const KEYS: Record<string, (viewing: Viewing) => void> = {
  ' ': playOrPause,
  ArrowLeft: (viewing) => step(viewing, -1),
  ArrowRight: (viewing) => step(viewing, 1),
  ArrowUp: (viewing) => changeSpeed(viewing, 1),
  ArrowDown: (viewing) => changeSpeed(viewing, -1),
  PageUp: (viewing) => skip(viewing, -SKIP_SHARE),
  PageDown: (viewing) => skip(viewing, SKIP_SHARE),
  Home: (viewing) => skip(viewing, -1),
  End: (viewing) => skip(viewing, 1),
  m: (viewing) => viewing.setSound(!viewing.isSoundOn),
};

export function onKey(viewing: Viewing, event: KeyboardEvent): void {
  const action = KEYS[event.key === 'M' ? 'm' : event.key];
  const isForRecording = event.key.toLowerCase() !== 'm';
  const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
  if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isForRecording && typeof viewing.playback !== 'object') return;
  event.preventDefault();
  action(viewing);
}

/** A button that a click had focused would take Space from the recording. */
function refuseFocus(event: MouseEvent): void {
  event.preventDefault();
}

function Control({
  label,
  keys,
  onClick,
  children,
}: {
  label: string;
  keys: string;
  onClick(): void;
  children: string;
}): VNode {
  return (
    <button type="button" aria-label={label} title={`${label} (${keys})`} onMouseDown={refuseFocus} onClick={onClick}>
      {withEmoji(children)}
    </button>
  );
}

export function SoundSwitch({ viewing, words }: { viewing: Viewing; words: PageWords }): VNode {
  const { isSoundOn } = viewing;
  return (
    <button
      type="button"
      role="switch"
      class="sound"
      aria-checked={isSoundOn}
      aria-label={words.sound}
      title={`${words.sound} (M)`}
      onMouseDown={refuseFocus}
      onClick={() => viewing.setSound(!isSoundOn)}
    >
      {withEmoji(isSoundOn ? '🔊' : '🔇')} {!isSoundOn && <span>{words.sound}</span>}
    </button>
  );
}

function showTime(ms: number): string {
  return `${Math.floor(ms / 60_000)}:${String(Math.floor(ms / 1000) % 60).padStart(2, '0')}`;
}

export function Controls({
  viewing,
  playback,
  words,
  position = `${showTime(playback.timeMs)} / ${showTime(playback.durationMs)}`,
}: {
  viewing: Viewing;
  playback: Playback;
  words: PageWords;
  position?: string;
}): VNode {
  const { isPlaying, speed } = viewing;
  const nextSpeed = (): void => {
    viewing.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length] ?? 1;
  };
  return (
    <nav class="controls">
      <Control label={words.back} keys="←" onClick={() => step(viewing, -1)}>
        ⏮️
      </Control>
      <Control label={isPlaying ? words.pause : words.play} keys="␣" onClick={() => playOrPause(viewing)}>
        {isPlaying ? '⏸️' : '▶️'}
      </Control>
      <Control label={words.forward} keys="→" onClick={() => step(viewing, 1)}>
        ⏭️
      </Control>
      <input
        type="range"
        aria-label={words.position}
        title={`${words.position} (PgUp, PgDn)`}
        max={playback.durationMs}
        value={playback.timeMs}
        onInput={({ currentTarget }) => viewing.control(() => playback.jumpTo(currentTarget.valueAsNumber))}
      />
      <time>{position}</time>
      <Control label={words.speed} keys="↑ ↓" onClick={nextSpeed}>{`${speed.toLocaleString(words.language)}×`}</Control>
    </nav>
  );
}
