// Chooses among some 400 time zones in three short menus: a part of the world, the time on its clocks, then a city.
import { offsetMs, UTC } from '../../games/time-zones.ts';
import type { Button, Picker, View } from '../../games/view.ts';
import type { Catalogue } from '../../language/catalogues.ts';
import { notice } from '../pages.ts';
import { button, MAX_CHOICES, picker } from './controls.ts';

const AREAS = {
  africa: ['Africa'],
  americas: ['America'],
  asia: ['Asia'],
  europe: ['Europe', 'Arctic'],
  pacific: ['Australia', 'Pacific'],
  oceans: ['Atlantic', 'Indian', 'Antarctica'],
};
type Region = keyof typeof AREAS;
export const REGIONS = Object.keys(AREAS) as Region[];

/** `Intl` keeps the name that a zone was first given. */
const RENAMED: Record<string, string> = {
  ...{ Asmera: 'Asmara', Calcutta: 'Kolkata', Coral_Harbour: 'Atikokan', Enderbury: 'Kanton', Faeroe: 'Faroe' },
  ...{ Godthab: 'Nuuk', Katmandu: 'Kathmandu', Kiev: 'Kyiv', Ponape: 'Pohnpei', Rangoon: 'Yangon' },
  ...{ Saigon: 'Ho Chi Minh City', Truk: 'Chuuk' },
};

const ZONES = Intl.supportedValuesOf('timeZone');

type Choices = Extract<Picker['from'], object>['choices'];

export function isZone(zone: string): boolean {
  return zone === UTC || ZONES.includes(zone);
}

/** `America/North_Dakota/Center` is Center, North Dakota. */
function englishCityOf(zone: string): string {
  const [city = '', ...larger] = zone.split('/').reverse();
  return [RENAMED[city] ?? city, ...larger.slice(0, -1)].join(', ').replaceAll('_', ' ');
}

function zoneName(language: string, timeZone: string, at: number): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName: 'longGeneric' }).formatToParts(at);
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? '';
}

/** For a date before 1970, `Intl` names a zone after its city, or after its country if that has no other. */
const BEFORE_ZONE_NAMES = Date.UTC(1960, 0);

/** `Intl` has no list of cities, so the name is cut out of one like "Moskau (Ortszeit)". Japan's shows where it stands. */
export function placeOf({ language, ritual }: Catalogue, zone: string): string {
  if (zone === UTC) return ritual.utc();
  if (language.startsWith('en') || !ZONES.includes(zone)) return englishCityOf(zone);
  const japan = new Intl.DisplayNames(language, { type: 'region' }).of('JP') ?? '';
  const [before = '', after = ''] = zoneName(language, 'Asia/Tokyo', BEFORE_ZONE_NAMES).split(japan);
  const name = zoneName(language, zone, BEFORE_ZONE_NAMES);
  const isPlace = name.startsWith(before) && name.endsWith(after) && !/[+−-]\d/.test(name);
  return isPlace ? name.slice(before.length, name.length - after.length) : englishCityOf(zone);
}

/** A region's zones by the minutes that their clocks are ahead of UTC now, from west to east. */
export function zonesByOffset(region: Region, now: number): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  const zones = ZONES.filter((zone) => AREAS[region].some((area) => zone.startsWith(`${area}/`)));
  for (const zone of zones) {
    const minutes = offsetMs(zone, now) / 60_000;
    groups.set(minutes, [...(groups.get(minutes) ?? []), zone]);
  }
  return new Map([...groups].sort(([a], [b]) => a - b));
}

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

export function cityPage(t: Catalogue, region: Region, zones: string[], now: number): View {
  // A description such as Central European Time is for someone whose own city is not listed.
  const choices = zones
    .map((zone) => ({ label: placeOf(t, zone), value: zone, description: zoneName(t.language, zone, now) }))
    .sort((a, b) => a.label.localeCompare(b.label, t.language));
  const count = Math.ceil(choices.length / MAX_CHOICES);
  const size = Math.ceil(choices.length / count);
  const menus = Array.from({ length: count }, (_, index) => {
    const part = choices.slice(index * size, (index + 1) * size);
    const range = { first: part[0]?.label ?? '', last: part.at(-1)?.label ?? '' };
    return menu(['zone', String(index)], count > 1 ? t.ritual.cityRange(range) : t.ritual.cityMenu(), part);
  });
  return { ...notice(t.ritual.zoneTitle(), t.ritual.askCity()), rows: [...menus, [back(t, 'clock', region)]] };
}
