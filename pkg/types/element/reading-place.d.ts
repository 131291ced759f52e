export declare class ReadingPlace {
    #private;
    constructor(root: ShadowRoot);
    /**
     * Notes the place before the panels in `stack` are drawn. If another has come to the top, `lengths`
     * become its own, and the result is true. A panel gets its place back when it is uncovered, or when
     * the reader comes to it `byHistory`.
     */
    leave(stack: string[], lengths: Map<string, number>, byHistory: boolean): boolean;
    /** Scrolls and focuses after a drawing. `isWhole` says that no content is still on its way. */
    restore(isWhole: boolean): void;
}
