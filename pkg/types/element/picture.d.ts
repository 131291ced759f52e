import type { Key } from "#wasm";
import type { Explorer } from "./explorer.ts";
import type { Panel } from "./panels/panel.ts";
export declare function savePicture(explorer: Explorer, panels: Panel[], keys: Key[], format: "PNG" | "SVG"): Promise<void>;
