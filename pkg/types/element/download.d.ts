export declare function download(name: string, content: Blob): void;
/** An SVG picture as PNG, at a resolution fit for print. */
export declare function rasterize(svg: Blob): Promise<Blob>;
