import { HexAtlas, type Selection } from "./hex-atlas.ts";
export { HexAtlas, type Selection };
declare global {
    interface HTMLElementTagNameMap {
        "hex-atlas": HexAtlas;
    }
    interface HTMLElementEventMap {
        "hexatlas-ready": CustomEvent<object>;
        "hexatlas-error": CustomEvent<{
            message: string;
        }>;
        "hexatlas-navigate": CustomEvent<{
            link: string;
        }>;
        "hexatlas-select": CustomEvent<Selection>;
    }
}
