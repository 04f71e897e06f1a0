import type { Line, Message } from '@brink/events';
import { escape } from 'html-escaper';
import type { Ending, Layout } from './layout.ts';
import { m } from './messages.ts';
import { PAGE_STYLES } from './page-styles.ts';
import { byCharacter, isAside, opensChapter, type Passage } from './passages.ts';
import type { Wording } from './wording.ts';

const marked = (marks: string[]): string => marks.map((mark) => ` <small>${escape(mark)}</small>`).join('');
const struck = (html: string, undone = false): string => (undone ? `<s>${html}</s>` : html);
const quoted = (text: string, undone = false): string =>
  `<blockquote>${struck(escape(text), undone)}</blockquote>\n`;
const listed = (items: string[]): string => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;
const under = (name: string, html: string): string => `<dl><dt>${escape(name)}</dt><dd>${html}</dd></dl>\n`;

function told(line: Line, words: Wording): string {
  const tone = escape(line.tone);
  if (line.kind === 'note') return `<span class="${tone}">${escape(line.text)}</span>`;
  const working = words.working(line);
  const outcome = `<b class="${tone}">${escape(line.outcome)}</b>`;
  const result = words.say(m('chronicle.outcome', { label: escape(line.label), outcome }));
  return working ? `${result} <span class="working">(${escape(working)})</span>` : result;
}

function heading(passage: Passage, words: Wording): string {
  const former = passage.formerTitle ? `${struck(escape(passage.formerTitle), true)} ` : '';
  const title = former + struck(escape(passage.title), passage.undone) + marked(words.passageMarks(passage));
  if (opensChapter(passage)) return `<h2><span>${title}</span></h2>\n`;
  if (isAside(passage)) return `<p class="aside">${title}</p>\n`;
  return `<h3><span>${title}</span> <span class="when">${escape(words.gameTime(passage.clock))}</span></h3>\n`;
}

function body(passage: Passage, words: Wording): string {
  const item = (line: Line): string =>
    struck(told(line, words), line.undone) + marked(words.lineMarks(line, passage));
  const groups = byCharacter(passage).map(({ name, lines }) => under(name, listed(lines.map(item))));
  return (passage.text ? quoted(passage.text, passage.undone) : '') + groups.join('');
}

function footer({ party, notes }: Ending, words: Wording): string {
  const section = (title: Message, parts: string[]): string =>
    parts.length > 0 ? `<h2>${escape(words.say(title))}</h2>\n${parts.join('')}` : '';
  const minds = party.map(({ name, card }) =>
    under(
      name,
      listed([
        `<b>${escape(words.standing(card))}</b>`,
        ...card.conditions.map(({ label, tone }) => `<span class="${tone}">${escape(label)}</span>`),
      ]),
    ),
  );
  const noted = notes.map(({ name, text }) => (name ? under(name, quoted(text)) : quoted(text)));
  const sections = section(m('chronicle.minds'), minds) + section(m('chronicle.notes'), noted);
  return sections && `<footer>\n${sections}</footer>\n`;
}

export const html: Layout = {
  mediaType: 'text/html',
  opening: ({ title, subtitle }, words) => `<!doctype html>
<html lang="${escape(words.language.code)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escape(title)}</title>
<style>${PAGE_STYLES}</style>
</head>
<body>
<header><p class="eyebrow">${escape(words.say(m('chronicle.eyebrow')))}</p><h1>${escape(title)}</h1><p>${escape(subtitle)}</p></header>
<main>
<h2>${escape(words.say(m('chronicle.beginning')))}</h2>
`,
  passage: (passage, words) => heading(passage, words) + body(passage, words),
  closing: (ending, words) => `</main>\n${footer(ending, words)}</body>\n</html>\n`,
};
