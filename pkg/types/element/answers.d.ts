/** Keeps the latest answer under each name, so that memory does not grow with use. */
export declare class Answers {
    #private;
    /** Why a question failed that was asked in this pass. */
    failure?: string;
    /** Whether a question of this pass is about to be answered, so that drawing now would be wasted. */
    imminent: boolean;
    constructor(changed: () => void);
    /** Starts a pass over the questions that the page has. */
    begin(): void;
    /** The result of `compute`, which runs again only when `inputs` change. */
    remember<T>(name: string, inputs: unknown, compute: () => T): T;
    /** The answer to `question`, or undefined while it is on its way. */
    await<T>(name: string, inputs: unknown, question: () => Promise<T>): T | undefined;
    /** Asks the questions that failed again. */
    retry(): void;
}
