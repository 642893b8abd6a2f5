// Writes the types of the English catalogue, so that a wrong key or a missing slot does not compile.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';

const FOLDER = new URL('../locales/en-GB/', import.meta.url);
const TARGET = new URL('../src/language/keys.generated.ts', import.meta.url);

/** A slot takes a number if a function formats it or a plural rule reads it. */
class Slots extends Visitor {
  types = new Map();

  constructor(messages) {
    super();
    this.messages = messages;
  }

  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, 'string | number');
  }

  visitFunctionReference(node) {
    for (const { id } of node.arguments.positional) this.types.set(id.name, 'number');
  }

  visitSelectExpression(node) {
    const keys = node.variants.map(({ key }) => key.name ?? key.value);
    const type = keys.every((key) => /^(zero|one|two|few|many|other|\d+)$/.test(key)) ? 'number' : 'string';
    if (node.selector.type === 'VariableReference') this.types.set(node.selector.id.name, type);
    this.genericVisit(node);
  }

  visitMessageReference({ id, attribute }) {
    const message = this.messages.find((each) => each.id.name === id.name);
    const target = attribute ? message?.attributes.find((each) => each.id.name === attribute.name) : message;
    if (!target?.value) throw new Error(`A message refers to ${id.name}, which has no such text`);
    this.visit(target.value);
  }
}

function memberOf({ id, value, attributes = [] }, messages) {
  if (value && attributes.length > 0) throw new Error(`${id.name} must have a text or attributes, not both`);
  if (!value) return `'${id.name}': { ${attributes.map((each) => memberOf(each, messages)).join(' ')} };`;
  const slots = new Slots(messages);
  slots.visit(value);
  const list = [...slots.types].map(([name, type]) => `${name}: ${type}`).join('; ');
  return `'${id.name}': (${list && `slots: { ${list} }`}) => string;`;
}

function sectionOf(file) {
  const text = readFileSync(new URL(file, FOLDER), 'utf8');
  const { body } = parse(text);
  const junk = body.find(({ type }) => type === 'Junk');
  if (junk) {
    const [{ span, message }] = junk.annotations;
    throw new Error(`${file}, line ${text.slice(0, span.start).split('\n').length}: ${message}`);
  }
  const messages = body.filter(({ type }) => type === 'Message');
  return `  ${basename(file, '.ftl')}: {\n${messages.map((each) => `    ${memberOf(each, messages)}\n`).join('')}  };\n`;
}

const sections = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.ftl'))
  .map(sectionOf);
writeFileSync(
  TARGET,
  `// Written by scripts/catalogue-types.mjs.\nexport interface Messages {\n${sections.join('')}}\n`,
);
