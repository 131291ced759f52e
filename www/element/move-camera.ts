// Moves the camera after the page has changed.
import type { Explorer } from "./explorer.ts";
import type { Panel } from "./panels/panel.ts";

/** Makes the move that is due, in the part of the map that `sheet`, the panel's box, leaves in sight. */
export function moveCamera(explorer: Explorer, panel: Panel, sheet: HTMLElement): void {
  const { viewport, link } = explorer;
  const map = viewport.canvas;
  const below = sheet.offsetWidth === sheet.parentElement?.offsetWidth;
  const covered = map.getBoundingClientRect().bottom - sheet.getBoundingClientRect().top;
  viewport.lens.cover(below && covered > 20 ? Math.min(covered + 24, 0.6 * map.offsetHeight) : 0);

  if (explorer.cameraMove === "follow") {
    const middle = link.at && explorer.places.point(link.at);
    if (middle && link.at) viewport.lens.lookAt(viewport.place(middle), link.at.zoom);
    else viewport.lens.showAll(false);
    explorer.cameraMove = middle ? undefined : "reveal";
  }
  if (panel.waiting || (below && explorer.sheet === "full")) return;
  // A reader who has zoomed out from a detail is not taken back to it.
  const isNew = explorer.framed !== JSON.stringify(panel.detail);
  explorer.framed = JSON.stringify(panel.detail);
  const detail =
    explorer.cameraMove && isNew && viewport.lens.zoom <= 1.01 ? panel.detail : undefined;
  const points = explorer.cameraMove ? (detail ?? panel.focus ?? []) : [];
  viewport.lens.reveal(
    points.map((point) => viewport.place(point)),
    explorer.cameraMove === "approach" || detail !== undefined,
  );
  explorer.cameraMove = undefined;
}
