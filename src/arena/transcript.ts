// What one program sent, was told and printed in one game, by step and within limits on size.
import { stripVTControlCharacters } from 'node:util';
import type { Exchange, Printed } from './outcomes.ts';

/** In characters. The end of the output is kept as well as its start, since that is where a crash is explained. */
export const KEPT = { firstOutput: 48 * 1024, lastOutput: 16 * 1024, exchanges: 512 * 1024 };
/** So that many short exchanges count for something too. */
const ENTRY_OVERHEAD = 16;

export class Transcript {
  /** The step that the program is working on. */
  step = 1;
  /** The first step whose exchanges are not all kept. */
  cutAtStep: number | undefined;
  readonly exchanges: Exchange[] = [];
  readonly #first: Printed[] = [];
  readonly #last: Printed[] = [];
  readonly #sizes = { first: 0, last: 0, leftOut: 0, exchanges: 0 };

  /** Past the limit, only the commands that end a step are kept, and without their replies. */
  noteExchange([step, command, reply, cell]: Exchange, endsStep: boolean): void {
    this.#sizes.exchanges += command.length + (reply?.length ?? 0) + ENTRY_OVERHEAD;
    const hasRoom = this.#sizes.exchanges <= KEPT.exchanges;
    if (!hasRoom) this.cutAtStep ??= step;
    if (hasRoom || endsStep) this.exchanges.push([step, command, hasRoom ? reply : null, cell]);
  }

  notePrinted(text: string): void {
    const sizes = this.#sizes;
    const start = text.slice(0, KEPT.firstOutput - sizes.first);
    const rest = text.slice(start.length);
    if (start) this.#append(this.#first, start);
    if (rest) this.#append(this.#last, rest);
    sizes.first += start.length;
    sizes.last += rest.length;
    for (let [oldest] = this.#last; oldest && sizes.last > KEPT.lastOutput; [oldest] = this.#last) {
      const cut = Math.min(oldest[1].length, sizes.last - KEPT.lastOutput);
      oldest[1] = oldest[1].slice(cut);
      if (!oldest[1]) this.#last.shift();
      sizes.last -= cut;
      sizes.leftOut += cut;
    }
  }

  get printed(): Printed[] {
    const cut = this.#first.at(-1);
    const { leftOut } = this.#sizes;
    const gap: Printed[] = cut && leftOut > 0 ? [[cut[0], `\n[${leftOut} characters left out]\n`]] : [];
    return [...this.#first, ...gap, ...this.#last].map(([step, text]) => [step, stripVTControlCharacters(text)]);
  }

  get output(): string {
    return this.printed.map(([, text]) => text).join('');
  }

  #append(kept: Printed[], text: string): void {
    const newest = kept.at(-1);
    if (newest?.[0] === this.step) newest[1] += text;
    else kept.push([this.step, text]);
  }
}
