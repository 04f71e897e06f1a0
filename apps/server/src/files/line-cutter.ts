/** `readline` would not do: it cannot be held to a length, and breaks lines at U+2028, which a name may hold. */
export class LineCutter {
  /** What has come since the last line ended. */
  unfinished = '';

  /** The lines that `chunk` completes. */
  cut(chunk: string): string[] {
    const lines = chunk.split('\n');
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop()!;
    return lines;
  }
}
