import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../support/folders.ts';

/** Whether a bare process has the canvas after importing every game, and then after the step given. */
async function canvasLoadedAround(step) {
  const script = `
    import { createRequire } from 'node:module';
    const { cache } = createRequire(process.cwd() + '/');
    const isLoaded = () => Object.keys(cache).some((path) => path.includes('@napi-rs'));
    await import('./dist/games/list.js');
    const { renderPng } = await import('./dist/pictures/render.js');
    const { createPictureQueue } = await import('./dist/pictures/queue.js');
    const before = isLoaded();
    ${step};
    console.log(JSON.stringify([before, isLoaded()]));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], { cwd: ROOT });
  return JSON.parse(stdout);
}

test.each([
  ['the first drawing', "await renderPng({ width: 8, height: 8, backdrop: { key: '', draw() {} }, draw() {} })"],
  ["the bot's picture queue, at its start,", 'createPictureQueue()'],
])('importing the games does not load the canvas, and %s does', async (_what, step) => {
  expect(await canvasLoadedAround(step)).toEqual([false, true]);
});
