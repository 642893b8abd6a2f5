// Choosing among some 400 time zones on a phone: a part of the world, the time on its clocks, then a city.

import { UTC } from '../../games/time-zones.ts';
import type { Button, Picker, View } from '../../games/view.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { notice } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';
import { cityOf, REGIONS, type Region, zonesByOffset } from './zones.ts';

type Choices = Extract<Picker['from'], object>['choices'];

function menu(args: string[], placeholder: string, choices: Choices): Picker {
  return picker(['ritual', ...args], { placeholder, from: { choices }, selected: [], min: 1, max: 1 });
}

const back = (t: Catalogue, ...args: string[]): Button =>
  button(['ritual', ...args], { label: t.settings.backButton() });

export function regionPage(t: Catalogue): View {
  const regions = REGIONS.map((region) => ({ label: t.ritual.region[region](), value: region }));
  return {
    ...notice(t.ritual.zoneTitle(), t.ritual.askRegion()),
    footer: t.ritual.aboutZones(),
    rows: [menu(['clock'], t.ritual.regionMenu(), [...regions, { label: t.ritual.utc(), value: UTC }]), [back(t)]],
  };
}

export function clockPage(t: Catalogue, region: Region, now: number): View {
  const clock = new Intl.DateTimeFormat(t.language, {
    timeZone: UTC,
    weekday: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  const choices = [...zonesByOffset(region, now)].map(([minutes]) => ({
    label: clock.format(now + minutes * 60_000),
    value: String(minutes),
  }));
  return {
    ...notice(t.ritual.zoneTitle(), t.ritual.askClock()),
    rows: [menu(['city', region], t.ritual.clockMenu(), choices), [back(t, 'region')]],
  };
}

/** Such as Central European Time, for someone whose own city is not listed. */
function nameOf(t: Catalogue, timeZone: string, now: number): string | undefined {
  const parts = new Intl.DateTimeFormat(t.language, { timeZone, timeZoneName: 'longGeneric' }).formatToParts(now);
  return parts.find(({ type }) => type === 'timeZoneName')?.value;
}

export function cityPage(t: Catalogue, region: Region, zones: string[], now: number): View {
  const choices = zones.map((zone) => ({ label: cityOf(zone), value: zone, description: nameOf(t, zone, now) }));
  const count = Math.ceil(choices.length / MAX_CHOICES);
  const size = Math.ceil(choices.length / count);
  const menus = Array.from({ length: count }, (_, index) => {
    const part = choices.slice(index * size, (index + 1) * size);
    const range = { first: part[0]?.label ?? '', last: part.at(-1)?.label ?? '' };
    return menu(['zone', String(index)], count > 1 ? t.ritual.cityRange(range) : t.ritual.cityMenu(), part);
  });
  return { ...notice(t.ritual.zoneTitle(), t.ritual.askCity()), rows: [...menus, [back(t, 'clock', region)]] };
}
