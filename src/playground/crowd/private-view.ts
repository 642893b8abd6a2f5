// A private message that a button on the board opens, and that a member then plays from.
import type { Message } from '../stand-in.ts';
import { buttonOn, type Phrase } from './reading.ts';
import type { Visitor } from './visitor.ts';

export class PrivateView {
  readonly #visitor: Visitor;
  readonly #opener: Phrase;
  #id: string | undefined;

  constructor(visitor: Visitor, opener: Phrase) {
    this.#visitor = visitor;
    this.#opener = opener;
  }

  /** As it is now, unless it was never opened or is gone. */
  current(): Message | undefined {
    return this.#visitor.messages().find(({ id }) => id === this.#id);
  }

  async open(board: Message): Promise<void> {
    const button = buttonOn(board, this.#opener);
    const answer = button && (await this.#visitor.press(board, button)).message;
    if (answer?.privateTo) this.#id = answer.id;
  }

  close(): void {
    const shown = this.current();
    if (shown) this.#visitor.dismiss(shown);
  }
}
