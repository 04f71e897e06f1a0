import type { Line } from '@brink/events';
import type { Ending, Layout } from './layout.ts';
import { m } from './messages.ts';
import { byCharacter, isAside, opensChapter, type Passage } from './passages.ts';
import type { Wording } from './wording.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** One line that no Markdown reader takes for markup, HTML or a link. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]#|~$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d{1,9})[.)]/gi, '\\$&')
    .replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
}

const marked = (marks: string[], { language }: Wording): string =>
  marks.length > 0 ? ` _(${plain(language.list(marks, 'unit'))})_` : '';
const struck = (text: string, undone = false): string => (undone ? `~~${text}~~` : text);

function quoted(text: string, undone = false): string {
  const paragraphs = text
    .split(/[\r\n]+/)
    .map(plain)
    .filter(Boolean);
  return `\n${paragraphs.map((paragraph) => `> ${struck(paragraph, undone)}\n`).join('>\n')}`;
}

function told(line: Line, words: Wording): string {
  if (line.kind === 'note') return plain(line.text);
  const working = words.working(line);
  const label = `${plain(line.label)}${working ? ` (${plain(working)})` : ''}`;
  return words.say(m('chronicle.outcome', { label, outcome: `**${plain(line.outcome)}**` }));
}

function heading(passage: Passage, words: Wording): string {
  const former = passage.formerTitle ? `${struck(plain(passage.formerTitle), true)} ` : '';
  const title =
    former + struck(plain(passage.title), passage.undone) + marked(words.passageMarks(passage), words);
  if (opensChapter(passage)) return `\n## ${title}\n`;
  return isAside(passage) ? `\n${title}\n` : `\n### ${title}\n\n_${plain(words.gameTime(passage.clock))}_\n`;
}

function body(passage: Passage, words: Wording): string {
  const groups = byCharacter(passage).map(({ name, lines }) => {
    const items = lines.map(
      (line) =>
        `  - ${struck(told(line, words), line.undone)}${marked(words.lineMarks(line, passage), words)}\n`,
    );
    return `- **${plain(name)}**\n${items.join('')}`;
  });
  const quote = passage.text ? quoted(passage.text, passage.undone) : '';
  return quote + (groups.length > 0 ? `\n${groups.join('')}` : '');
}

function mindsIn({ party }: Ending, words: Wording): string {
  if (party.length === 0) return '';
  const minds = party.map(({ name, card }) => {
    const conditions = card.conditions.map(({ label }) => `  - ${plain(label)}\n`);
    return `- **${plain(name)}** · ${plain(words.standing(card))}\n${conditions.join('')}`;
  });
  return `\n## ${plain(words.say(m('chronicle.minds')))}\n\n${minds.join('')}`;
}

function notesIn({ notes }: Ending, words: Wording): string {
  if (notes.length === 0) return '';
  const each = notes.map(({ name, text }) => `${name ? `\n### ${plain(name)}\n` : ''}${quoted(text)}`);
  return `\n## ${plain(words.say(m('chronicle.notes')))}\n${each.join('')}`;
}

export const markdown: Layout = {
  mediaType: 'text/markdown',
  opening: ({ title, subtitle }) => `# ${plain(title)}\n\n_${plain(subtitle)}_\n`,
  passage: (passage, words) => heading(passage, words) + body(passage, words),
  closing: (ending, words) => mindsIn(ending, words) + notesIn(ending, words),
};
