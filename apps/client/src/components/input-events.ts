/** The text of the field, or the choice of the menu, that an event came from. */
export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

export const isTicked = ({ target }: Event): boolean => (target as HTMLInputElement).checked;
