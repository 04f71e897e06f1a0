/** The ways that people write notation, and the words that they put around it. Patterns are for the `iu` flags. */

/** D, and its German, Polish, Swedish and Russian counterparts. */
export const DIE_LETTER = '[dwktдк]';

/** Brackets and quotes of any script, and Markdown's emphasis. */
export const WRAPPING = String.raw`\p{Ps}\p{Pe}\p{Pi}\p{Pf}"'<>*_\x60`;

/** What a loss is called, as in `SAN 0/1D6`, `sc 0/1d6` or `1D4 Sanity points`. */
export const LOSS_WORDS = String.raw`(?:sanity|san(?:c|値|チェック)*|[.。]?sc|正気度(?:喪失|ロール)?)(?![a-z])(?:\s+(?:points?|pts|loss|check|roll|cost)(?![a-z]))*`;

/** How a stat block goes on after the numbers. */
export const OCCASION_WORDS = String.raw`(?:to|for|on|upon|when|if)\s+(?:see|hear|read|witness|view|meet|encounter|behold|watch)(?:e?ing)?(?![a-z])`;

const FULL_WIDTH_OFFSET = 0xfee0;

/** Full-width signs, dashes and slashes as ASCII. Not NFKC, which would read `1D6²` as `1D62` and `½` as `1/2`. */
export function plainSigns(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .replace(/[！-～]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[\p{Pd}−]/gu, (dash) => ('〜〰゠'.includes(dash) ? dash : '-'))
    .replace(/(?<=\d)ー(?=\d)/g, '-')
    .replace(/[⁄∕]/g, '/')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\s/g, ' ');
}
