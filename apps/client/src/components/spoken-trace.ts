import { language } from '../shell/language.ts';
import { t } from './text.ts';

const MOST_SPOKEN = 6;

/** A gauge's course, for a screen reader. Its values may be a weighing that no rule names, so only the turns are told. */
export function spokenTrace(course: number[]): string {
  const latest = course.slice(-MOST_SPOKEN);
  const turns = latest.flatMap((now, index) => {
    const before = latest[index - 1] ?? now;
    return now === before ? [] : [t(now > before ? 'ui.card.trend.better' : 'ui.card.trend.worse')];
  });
  return turns.length ? t('ui.card.trend', { turns: language.list(turns, 'unit') }) : t('ui.card.trend.none');
}
