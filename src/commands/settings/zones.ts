// The time zones on offer, sorted so that three short menus lead to any of them.
import { offsetMs, UTC } from '../../games/time-zones.ts';

const AREAS = {
  africa: ['Africa'],
  americas: ['America'],
  asia: ['Asia'],
  europe: ['Europe', 'Arctic'],
  pacific: ['Australia', 'Pacific'],
  oceans: ['Atlantic', 'Indian', 'Antarctica'],
};
export type Region = keyof typeof AREAS;
export const REGIONS = Object.keys(AREAS) as Region[];

/** `Intl` keeps the name that a zone was first given. */
const RENAMED: Record<string, string> = {
  ...{ Asmera: 'Asmara', Calcutta: 'Kolkata', Coral_Harbour: 'Atikokan', Enderbury: 'Kanton', Faeroe: 'Faroe' },
  ...{ Godthab: 'Nuuk', Katmandu: 'Kathmandu', Kiev: 'Kyiv', Ponape: 'Pohnpei', Rangoon: 'Yangon' },
  ...{ Saigon: 'Ho Chi Minh City', Truk: 'Chuuk' },
};

const ZONES = Intl.supportedValuesOf('timeZone');

export function isZone(zone: string): boolean {
  return zone === UTC || ZONES.includes(zone);
}

/** `America/North_Dakota/Center` is Center, North Dakota. */
export function cityOf(zone: string): string {
  const [city = '', ...larger] = zone.split('/').reverse();
  return [RENAMED[city] ?? city, ...larger.slice(0, -1)].join(', ').replaceAll('_', ' ');
}

/** A region's zones by the minutes that their clocks are ahead of UTC now, from west to east. */
export function zonesByOffset(region: Region, now: number): Map<number, string[]> {
  const groups = new Map<number, string[]>();
  const zones = ZONES.filter((zone) => AREAS[region].some((area) => zone.startsWith(`${area}/`)));
  for (const zone of zones.sort((a, b) => cityOf(a).localeCompare(cityOf(b), 'en'))) {
    const minutes = offsetMs(zone, now) / 60_000;
    groups.set(minutes, [...(groups.get(minutes) ?? []), zone]);
  }
  return new Map([...groups].sort(([a], [b]) => a - b));
}
