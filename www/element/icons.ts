// Line icons on a grid of 20.
import { html, type TemplateResult } from "lit";

const PATHS = {
  about: "M10 9v5M10 6.2v.1M18 10a8 8 0 1 1-16 0 8 8 0 0 1 16 0",
  back: "M12 4l-6 6 6 6",
  close: "M5 5l10 10M15 5L5 15",
  download: "M10 3v10M6 9l4 4 4-4M4 17h12",
  filter: "M3 5h14M6 10h8M8.5 15h3",
  fit: "M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4",
  layers: "M10 3l8 4.5-8 4.5-8-4.5zM2 12l8 4.5 8-4.5",
  link: "M8.5 11.5l3-3M9 6l1.6-1.6a3.5 3.5 0 0 1 5 5L14 11M11 14l-1.6 1.6a3.5 3.5 0 0 1-5-5L6 9",
  minus: "M4 10h12",
  overlaps: "M12.5 10a5 5 0 1 1-10 0 5 5 0 0 1 10 0M17.5 10a5 5 0 1 1-10 0 5 5 0 0 1 10 0",
  paste: "M5 2.5h7l3 3v12H5zM7.5 9h5M7.5 12.5h5",
  plan: "M2.5 16.5h5v-5h5v-5h5v-3",
  plus: "M4 10h12M10 4v12",
  route:
    "M6 16h7a3 3 0 0 0 0-6H7a3 3 0 0 1 0-6h7M6 16a1.5 1.5 0 1 1-3 0 1.5 1.5 0 0 1 3 0M17 4a1.5 1.5 0 1 1-3 0 1.5 1.5 0 0 1 3 0",
  search: "M14 8.5a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M12.5 12.5L17 17",
  select: "M3 5.5V3h2.5M13.5 3H16v2.5M5.5 16H3v-2.5M8.5 3h2M3 8.5v2M9 9l9 3.5-4 1.5-1.5 4z",
  star: "M10 2.5l2.3 4.8 5.2.7-3.8 3.7.9 5.3-4.6-2.5L5.4 17l.9-5.3L2.5 8l5.2-.7z",
  taken: "M4 10.5l4 4 8-9",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" data-icon=${name} viewBox="0 0 20 20" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
