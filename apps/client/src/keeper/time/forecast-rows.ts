import type { CharacterView, Forecast } from '@brink/events';

type Foreseen = Forecast['characters'][number]['ends'][number];

export interface Coming extends Foreseen {
  kind: 'ends' | 'due';
}

export interface ForecastRow {
  names: string[];
  coming: Coming[];
}

/** Soonest first, within a row and among them. Those to whom the very same comes share a row. */
export function forecastRows(forecast: Forecast, party: Pick<CharacterView, 'id' | 'name'>[]): ForecastRow[] {
  const rows = new Map<string, ForecastRow>();
  for (const { id, name } of party) {
    const own = forecast.characters.find((character) => character.id === id);
    if (!own) continue;
    const coming = (['ends', 'due'] as const)
      .flatMap((kind) => own[kind].map((item) => ({ ...item, kind })))
      .sort((one, other) => one.at - other.at);
    const key = JSON.stringify(coming);
    rows.set(key, { names: [...(rows.get(key)?.names ?? []), name], coming });
  }
  return [...rows.values()].sort((one, other) => one.coming[0]!.at - other.coming[0]!.at);
}
