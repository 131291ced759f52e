/** `text` with its first letter in upper case. */
export const capital = (text: string): string => text.replace(/^./, (it) => it.toUpperCase());

/** `text` in quotation marks. A left-to-right mark keeps what follows Hebrew or Arabic in order. */
export const quoted = (text: string): string =>
  `“${text}”${/[\u0590-\u08ff]/.test(text) ? "\u200e" : ""}`;
