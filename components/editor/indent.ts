/** Tells the styles how far a line is indented, so that it can hang below that when it wraps. */
export const indentStyle = (line: string): string => `--indent:${line.search(/[^ ]|$/)}`;
