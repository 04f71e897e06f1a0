import type { Line, LogEntry } from '@brink/events';
import type { Layout } from './layout.ts';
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

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** One line that no Markdown reader takes for markup, HTML or a link. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]#|~$@]|:(?=\/\/)|(?<=www)\.|^[-+=]|(?<=^\d{1,9})[.)]/gi, '\\$&')
    .replace(/[&<>]/g, (sign) => ENTITIES[sign] ?? sign);
}

const marked = (marks: string[]): string => (marks.length > 0 ? ` _(${marks.join(', ')})_` : '');
const struck = (text: string, undone = false): string => (undone ? `~~${text}~~` : text);

function told(line: Line): string {
  if (line.kind === 'note') return plain(line.text);
  const working = line.kind === 'roll' ? workingOf(line) : '';
  return `${plain(line.label)}${working ? ` (${plain(working)})` : ''}: **${plain(line.outcome)}**`;
}

function heading(entry: LogEntry): string {
  const title = `${struck(plain(entry.title), entry.undone)}${marked(entryMarks(entry))}`;
  if (opensChapter(entry)) return `\n## ${title}\n`;
  return isAside(entry) ? `\n${title}\n` : `\n### ${title}\n\n_${gameTime(entry.clock)}_\n`;
}

function body(entry: LogEntry): string {
  const quote = entry.text?.split(/[\r\n]+/).map((words) => `> ${struck(plain(words), entry.undone)}\n`);
  const runs = byCharacter(entry.lines).map(({ name, lines }) => {
    const items = lines.map(
      (line) => `  - ${struck(told(line), line.undone || entry.undone)}${marked(lineMarks(line, entry))}\n`,
    );
    return `- **${plain(name)}**\n${items.join('')}`;
  });
  return `${quote ? `\n${quote.join('>\n')}` : ''}${runs.length > 0 ? `\n${runs.join('')}` : ''}`;
}

export const markdown: Layout = {
  mediaType: 'text/markdown',
  opening: ({ title, subtitle }) => `# ${plain(title)}\n\n_${plain(subtitle)}_\n`,
  entry: (entry, continued) => `${continued ? '' : heading(entry)}${body(entry)}`,
  closing(party) {
    if (party.length === 0) return '';
    const minds = party.map(({ name, card }) => {
      const conditions = card.conditions.map(({ label }) => `  - ${plain(label)}\n`);
      return `- **${plain(name)}** · ${plain(standingOf(card))}\n${conditions.join('')}`;
    });
    return `\n## How the minds stand\n\n${minds.join('')}`;
  },
};
