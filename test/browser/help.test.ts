import { test } from 'vitest';
import { openHall } from '../support/hall.ts';
import { useBrowser } from './browser.ts';
import { expectInView, openPhone } from './phone.ts';

const openTab = useBrowser();

test('all of /help fits a phone, from its first line to its last button', async () => {
  const hall = await openHall();
  const page = await openPhone(openTab, hall, hall.ann);
  const { message } = await hall.run(hall.ann, 'help');
  await expectInView(page, hall, message, /Only buttons/, 'help-games', '.action-row');
});
