/** `text` with its first letter in upper case. */
export declare const capital: (text: string) => string;
/** `text` in quotation marks. A left-to-right mark keeps what follows Hebrew or Arabic in order. */
export declare const quoted: (text: string) => string;
