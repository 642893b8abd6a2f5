// Takes Telnet's commands (RFC 854) out of a client's bytes, and declines every option. They begin with the byte 255,
// which UTF-8 never holds, so other clients are not affected.
const IAC = 255;
const DONT = 254;
const DO = 253;
const WONT = 252;
const WILL = 251;
const SUBNEGOTIATION = 250;
const SUBNEGOTIATION_END = 240;

type Expecting = 'text' | 'command' | 'option' | 'parameters' | 'endOfParameters';

export class TelnetFilter {
  /** How many bytes were Telnet's own. */
  takenBytes = 0;
  #expecting: Expecting = 'text';
  #command = 0;

  /** Gives the bytes that are text, and the refusals to send back. */
  take(chunk: Uint8Array): { text: Uint8Array; refusals?: Uint8Array } {
    if (this.#expecting === 'text' && !chunk.includes(IAC)) return { text: chunk };
    const text: number[] = [];
    const refusals: number[] = [];
    for (const byte of chunk) {
      if (this.#expecting === 'text' && byte !== IAC) text.push(byte);
      else if (this.#expecting === 'command') this.#command = byte;
      else if (this.#expecting === 'option' && (this.#command === WILL || this.#command === DO))
        refusals.push(IAC, this.#command === WILL ? DONT : WONT, byte);
      this.#expecting = this.#after(byte);
    }
    this.takenBytes += chunk.length - text.length;
    return { text: Uint8Array.from(text), refusals: refusals.length > 0 ? Uint8Array.from(refusals) : undefined };
  }

  #after(byte: number): Expecting {
    switch (this.#expecting) {
      case 'text':
        return byte === IAC ? 'command' : 'text';
      case 'command':
        if (byte === SUBNEGOTIATION) return 'parameters';
        return byte >= WILL && byte <= DONT ? 'option' : 'text';
      case 'option':
        return 'text';
      case 'parameters':
        return byte === IAC ? 'endOfParameters' : 'parameters';
      case 'endOfParameters':
        return byte === SUBNEGOTIATION_END ? 'text' : 'parameters';
    }
  }
}
