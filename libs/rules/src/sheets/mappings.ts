/** Where one tool's character file keeps a system's values. */
export interface SheetMapping {
  format: string;
}

export type SheetMappings = readonly SheetMapping[];
