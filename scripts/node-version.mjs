// Stops at once on a Node.js that is too old, before minutes of installing. Such a one must be able to read this file.
const [major, minor] = process.versions.node.split('.').map(Number);
const isForTests = /^pre(test|chaos)/.test(process.env.npm_lifecycle_event);
const [who, on20, on22] = isForTests ? ["Goldhall's tests need", 19, 12] : ['Goldhall needs', 15, 2];

if (!((major === 20 && minor >= on20) || (major === 22 && minor >= on22) || major > 22)) {
  console.error(`${who} Node.js 22.${on22} or later, or 20 from 20.${on20} on. This is ${process.versions.node}.`);
  process.exit(1);
}
