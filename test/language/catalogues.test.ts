// Holds each translation to the English files, message by message.
import { readdirSync, readFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { allCatalogues } from '../../src/language/catalogues.ts';
import { ENGLISH, LOCALES_FOLDER } from '../../src/language/load.ts';

const PLURALS = /^(zero|one|two|few|many|other)$/;

/** What a message must keep in any language. References to other messages and to terms are followed. */
class Parts extends Visitor {
  shown = new Set();
  read = new Set();
  cases = new Set();
  plurals = [];
  text = '';

  constructor(patterns) {
    super();
    this.patterns = patterns;
  }
  visitTextElement({ value }) {
    this.text += value;
  }
  visitVariableReference({ id }) {
    this.read.add(id.name);
    this.shown.add(id.name);
  }
  visitFunctionReference({ id, arguments: { positional } }) {
    this.read.add(positional[0].id.name);
    this.shown.add(id.name === 'NUMBER' ? positional[0].id.name : `${id.name}(${positional[0].id.name})`);
  }
  visitSelectExpression({ selector, variants }) {
    const slot = (selector.arguments?.positional[0] ?? selector).id.name;
    const keys = variants.map(({ key }) => key.name ?? key.value);
    this.read.add(slot);
    // An exact 1 is English's way to a singular.
    for (const key of keys) if (!PLURALS.test(key) && !/^-?1$/.test(key)) this.cases.add(`${slot} ${key}`);
    if (keys.includes('one')) this.plurals.push(keys);
    for (const { value } of variants) this.visit(value);
  }
  visitMessageReference({ id, attribute }) {
    this.visit(this.patterns.get(attribute ? `${id.name}.${attribute.name}` : id.name));
  }
  visitTermReference({ id }) {
    expect(this.patterns.has(`-${id.name}`), `the term -${id.name}`).toBe(true);
  }
}

function messagesOf(language) {
  const folder = new URL(`${language}/`, LOCALES_FOLDER);
  const entries = readdirSync(folder).flatMap((file) => {
    const { body } = parse(readFileSync(new URL(file, folder), 'utf8'));
    expect(
      body.filter(({ type }) => type === 'Junk').map(({ content }) => content),
      `${language}/${file}`,
    ).toEqual([]);
    const patterns = new Map(
      body.flatMap(({ type, id, value, attributes = [] }) => [
        ...(value ? [[type === 'Term' ? `-${id.name}` : id.name, value]] : []),
        ...attributes.map((each) => [`${id.name}.${each.id.name}`, each.value]),
      ]),
    );
    return [...patterns]
      .filter(([key]) => !key.startsWith('-'))
      .map(([key, pattern]) => {
        const parts = new Parts(patterns);
        parts.visit(pattern);
        return [`${file} ${key}`, parts];
      });
  });
  return new Map(entries);
}

const original = messagesOf(ENGLISH);
const sorted = (items) => [...new Set(items)].sort();
const commandsIn = ({ text }) => sorted(text.match(/`\/[a-z ]+/g) ?? []);

describe.each(allCatalogues().slice(1))('$language', (t) => {
  const own = messagesOf(t.language);
  /** The keys for which `isRight` fails. */
  const wrong = (isRight) =>
    [...own].filter(([key, parts]) => original.has(key) && !isRight(parts, original.get(key))).map(([key]) => key);
  const same = (a, b) => String(sorted(a)) === String(sorted(b));

  test('has every key, and no other', () => {
    expect(sorted(own.keys())).toEqual(sorted(original.keys()));
  });

  test('shows the same slots in the same formats, and reads no other', () => {
    expect(
      wrong(
        (parts, english) => same(parts.shown, english.shown) && [...parts.read].every((slot) => english.read.has(slot)),
      ),
    ).toEqual([]);
  });

  test('keeps every case that English tells apart', () => {
    expect(wrong((parts, english) => [...english.cases].every((each) => parts.cases.has(each)))).toEqual([]);
  });

  test('has its own plural forms', () => {
    const rules = new Intl.PluralRules(t.language);
    // The default form stands for one of them.
    const needed = sorted(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const isFull = (keys) => needed.filter((form) => !keys.includes(form)).length <= Number(keys.includes('other'));
    expect(wrong(({ plurals }) => plurals.every(isFull))).toEqual([]);
  });

  test('names the same commands, and closes its markdown', () => {
    expect(wrong((parts, english) => same(commandsIn(parts), commandsIn(english)))).toEqual([]);
    const isOpen = ({ text }, mark) => text.split(mark).length % 2 === 0;
    expect(
      wrong((parts, english) => ['**', '`'].every((mark) => !isOpen(parts, mark) || isOpen(english, mark))),
    ).toEqual([]);
  });

  test('leaves no sentence in English', () => {
    const isSentence = ({ text }) => text.replace(/`.*?`/g, '').match(/[a-z]{3,}/gi)?.length > 3;
    expect(wrong((parts, english) => !isSentence(english) || parts.text !== english.text)).toEqual([]);
  });

  test('gives each token a sign of its own, one column wide, for text boards', () => {
    const signs = Object.values(t.chutes.tokenLetter).map((sign) => sign());
    expect(new Set(signs).size).toBe(signs.length);
    expect(signs.filter((sign) => stringWidth(sign) !== 1)).toEqual([]);
  });
});
