const DICE_NOTATION = /(?<![a-z])\d*d\d+/gi;

/** Whether text in the pseudo-language has a letter that no catalogue gave it. */
export const hasStrayWords = (text: string): boolean => /[a-z]/i.test(text.replace(DICE_NOTATION, ''));
