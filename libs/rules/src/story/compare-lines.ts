import type { Line } from '@brink/events';

/** What a reader would take for the same line. */
function gist(line: Line): string {
  const { kind, action, name, at, visibility } = line;
  const working = line.kind === 'roll' && [
    line.dice?.map(({ faces }) => faces),
    line.total,
    line.target?.value,
  ];
  return JSON.stringify([
    kind,
    action,
    name,
    at,
    visibility,
    line.kind === 'note' ? line.text : [line.label, line.outcome],
    working,
    line.kind !== 'note' && line.supplied,
  ]);
}

function merge(former: Line[], standing: Line[]): Line[] {
  const places = new Map<string, number[]>();
  former.forEach((line, index) => places.set(gist(line), [...(places.get(gist(line)) ?? []), index]));
  const merged: Line[] = [];
  let [next, fresh] = [0, [] as Line[]];
  const catchUp = (end: number): void => {
    for (; next < end; next++) merged.push({ ...former[next]!, undone: true });
    merged.push(...fresh);
    fresh = [];
  };
  for (const line of standing) {
    const place = places.get(gist(line))?.find((index) => index >= next);
    if (place === undefined) fresh.push({ ...line, amended: true });
    else {
      catchUp(place);
      merged.push(line);
      next++;
    }
  }
  catchUp(former.length);
  return merged;
}

/** Both tellings as one, a character at a time: a line that has gone is `undone`, and one that has come is `amended`. */
export function compareLines(former: Line[], standing: Line[]): Line[] {
  const characters = new Map<string, [Line[], Line[]]>();
  [former, standing].forEach((lines, side) => {
    for (const line of lines) {
      if (!characters.has(line.character)) characters.set(line.character, [[], []]);
      characters.get(line.character)?.[side]?.push(line);
    }
  });
  return [...characters.values()].flatMap((sides) => merge(...sides));
}
