/** `text` with its first letter in upper case. */
export declare const capital: (text: string) => string;
