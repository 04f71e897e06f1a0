import type { Line, LogEntry } from '@brink/events';
import { escape } from 'html-escaper';
import type { Layout } from './layout.ts';
import { PAGE_STYLES } from './page-styles.ts';
import {
  byCharacter,
  entryMarks,
  gameTime,
  isAside,
  lineMarks,
  opensChapter,
  standingOf,
  workingOf,
} from './wording.ts';

const marked = (marks: string[]): string => marks.map((mark) => ` <small>${mark}</small>`).join('');
const struck = (html: string, undone = false): string => (undone ? `<s>${html}</s>` : html);

function told(line: Line): string {
  const tone = escape(line.tone);
  if (line.kind === 'note') return `<span class="${tone}">${escape(line.text)}</span>`;
  const working = line.kind === 'roll' ? workingOf(line) : '';
  const outcome = `${escape(line.label)}: <b class="${tone}">${escape(line.outcome)}</b>`;
  return working ? `${outcome} <span class="working">(${escape(working)})</span>` : outcome;
}

function under(name: string, items: string[]): string {
  return `<dl><dt>${escape(name)}</dt><dd><ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul></dd></dl>\n`;
}

function heading(entry: LogEntry): string {
  const title = `${struck(escape(entry.title), entry.undone)}${marked(entryMarks(entry))}`;
  if (opensChapter(entry)) return `<h2><span>${title}</span></h2>\n`;
  if (isAside(entry)) return `<p class="aside">${title}</p>\n`;
  return `<h3><span>${title}</span> <span class="when">${gameTime(entry.clock)}</span></h3>\n`;
}

function body(entry: LogEntry): string {
  const quote = entry.text ? `<blockquote>${struck(escape(entry.text), entry.undone)}</blockquote>\n` : '';
  const runs = byCharacter(entry.lines).map(({ name, lines }) =>
    under(
      name,
      lines.map((line) => struck(told(line), line.undone || entry.undone) + marked(lineMarks(line, entry))),
    ),
  );
  return quote + runs.join('');
}

export const html: Layout = {
  mediaType: 'text/html',
  opening: ({ title, subtitle }) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>${PAGE_STYLES}</style>
</head>
<body>
<header><p class="eyebrow">The chronicle of</p><h1>${escape(title)}</h1><p>${escape(subtitle)}</p></header>
<main>
<h2>The beginning</h2>
`,
  entry: (entry, continued) => `${continued ? '' : heading(entry)}${body(entry)}`,
  closing(party) {
    const minds = party.map(({ name, card }) =>
      under(name, [
        `<b>${escape(standingOf(card))}</b>`,
        ...card.conditions.map(({ label, tone }) => `<span class="${tone}">${escape(label)}</span>`),
      ]),
    );
    const footer =
      minds.length > 0 ? `<footer>\n<h2>How the minds stand</h2>\n${minds.join('')}</footer>\n` : '';
    return `</main>\n${footer}</body>\n</html>\n`;
  },
};
