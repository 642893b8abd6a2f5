// Tells from how the latest interactions ended whether answers are failing, or a second copy of the bot is running.
import { SECOND_COPY_WARNING } from '../../features/alerts/alerts.ts';
import type { BoardParts } from '../boards/runner.ts';

/** After `count` unanswered interactions in a row, the whole bot counts as failing until `forMs` after the last. */
const UNANSWERED = { count: 3, forMs: 60_000 };
/** If another process answered `count` of the last `outOf` interactions within `withinMs`, warn, at most that often. */
const SECOND_COPY = { count: 3, outOf: 20, withinMs: 60 * 60_000 };

export class AnswerWatch {
  readonly #parts: Pick<BoardParts, 'metrics' | 'log' | 'now'>;
  /** For each of the latest interactions, when it was found to have been answered by another process. */
  readonly #foreignAnswers: number[] = [];
  #warnedAt = -Infinity;
  #unanswered: { count: number; at: number; cause: string } | undefined;

  constructor(parts: Pick<BoardParts, 'metrics' | 'log' | 'now'>) {
    this.#parts = parts;
  }

  noteAnswered(): void {
    this.#unanswered = undefined;
  }

  noteUnanswered(cause: string): void {
    this.#unanswered = { count: (this.#unanswered?.count ?? 0) + 1, at: this.#parts.now(), cause };
  }

  /** Why the latest interactions got no answer, if none of them did. */
  whyUnanswered(): string | undefined {
    const { count = 0, at = 0, cause } = this.#unanswered ?? {};
    return count >= UNANSWERED.count && this.#parts.now() - at < UNANSWERED.forMs ? cause : undefined;
  }

  /** To be called for every interaction, however it ended. */
  noteEnded(wasAnsweredElsewhere: boolean): void {
    const { log, now } = this.#parts;
    this.#foreignAnswers.push(wasAnsweredElsewhere ? now() : -Infinity);
    if (this.#foreignAnswers.length > SECOND_COPY.outOf) this.#foreignAnswers.shift();
    if (!this.checkForSecondCopy() || this.#isRecent(this.#warnedAt)) return;
    this.#warnedAt = now();
    log.warn(SECOND_COPY_WARNING);
  }

  /**
   * Two copies on one token both get every interaction, and the slower is told that it has been answered already. This
   * also sets the metric.
   */
  checkForSecondCopy(): boolean {
    const isSuspected = this.#foreignAnswers.filter((time) => this.#isRecent(time)).length >= SECOND_COPY.count;
    this.#parts.metrics.secondCopy.set(Number(isSuspected));
    return isSuspected;
  }

  #isRecent(time: number): boolean {
    return this.#parts.now() - time < SECOND_COPY.withinMs;
  }
}
