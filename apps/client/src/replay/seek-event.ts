/** Asks the replay to go to the entry `detail`. */
export type SeekEvent = CustomEvent<number>;

export const seekEvent = (seq: number): SeekEvent => new CustomEvent('seek', { detail: seq, bubbles: true });
