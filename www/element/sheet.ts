// On a phone the panel is a sheet over the map, which a finger raises and lowers.
import { html, type TemplateResult } from "lit";
import type { Explorer, SheetHeight } from "./explorer.ts";

const HEIGHTS: SheetHeight[] = ["peek", "half", "full"];

/** The grip, on which a tap steps through the heights. */
export function grip(explorer: Explorer): TemplateResult {
  const next = HEIGHTS[HEIGHTS.indexOf(explorer.sheet) + 1] ?? "peek";
  return html`<button class="handle" aria-label="${next === "peek" ? "Lower" : "Raise"} the panel"
    @click=${() => explorer.update({ sheet: next })}></button>`;
}

/** Lets the sheet follow a finger that comes down on a part of it that does not scroll. */
export function dragSheet(explorer: Explorer, down: PointerEvent): void {
  const sheet = down.currentTarget as HTMLElement;
  const isSheet = (sheet.querySelector(".handle") as HTMLElement).offsetHeight > 0;
  if (!isSheet || !(down.target as Element).closest(".handle, .heading, .peek")) return;
  const [start, screen] = [sheet.offsetHeight, (sheet.parentElement as HTMLElement).offsetHeight];
  const dragging = new AbortController();
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    act: (rise: number) => void,
  ) => addEventListener(type, (it) => act(down.clientY - it.clientY), { signal: dragging.signal });
  const release = (rise: number): void => {
    dragging.abort();
    sheet.style.height = "";
    if (Math.abs(rise) < 16) return;
    const steps = Math.sign(rise) * (Math.abs(rise) > screen / 2 ? 2 : 1);
    const at = Math.max(0, HEIGHTS.indexOf(explorer.sheet) + steps);
    explorer.update({ sheet: HEIGHTS[at] ?? "full" });
  };
  listen("pointermove", (rise) => {
    sheet.style.height = `${Math.max(60, Math.min(screen, start + rise))}px`;
  });
  listen("pointerup", release);
  listen("pointercancel", () => release(0));
}
