// The last step: what becomes public, the files to save, and how to put them online.
import { html, nothing, type TemplateResult } from "lit";
import type { Fields } from "#wasm";
import { icon } from "../../element/icons.ts";
import { counted } from "../../intake/controls.ts";
import { typed } from "../controls.ts";
import type { Made } from "../made.ts";
import type { Project } from "../project.ts";
import { notices, privateFields } from "./shared.ts";
import { changeCounts } from "./update.ts";

const ROLES: Record<keyof Fields, string> = {
  id: "Id",
  title: "Title",
  text: "Full text",
  label: "Group",
  url: "Link",
  prerequisites: "Prerequisites",
  corequisites: "Corequisites",
  exclusions: "Exclusions",
  formerIds: "Former codes",
  facet: "Filter",
  show: "Shown",
};
const EXAMPLE_ADDRESS = "https://your-name.github.io/map/";

function size({ size }: Blob): string {
  return size < 999_500 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

export function publish(project: Project): TemplateResult {
  const made = project.isCurrent ? project.made : undefined;
  return html`<div class="page">
    <h1 tabindex="-1">Publish your map</h1>
    ${notices(project)}
    ${made?.forms ? html`<div class="columns even"><div>${exposure(made)}${saving(project, made, made.forms)}</div>${hosting(made)}</div>` : nothing}
  </div>`;
}

function exposure({ review: { report, update }, naming: { overview } }: Made): TemplateResult {
  const rows = Object.entries(ROLES).flatMap(([role, wording]) =>
    [report.fields[role as keyof Fields] ?? []].flat().map((name) => {
      const example = report.available.find((it) => it.name === name)?.example;
      return html`<tr><th scope="row"><bdi>${name}</bdi></th><td>${wording}</td><td class="muted example" dir="auto">${example}</td></tr>`;
    }),
  );
  return html`<section class="card"><h2>What becomes public</h2>
    <p>Anyone with the file or its address can read these fields of ${counted(overview.documentCount, overview.noun)}.</p>
    ${update ? html`<p><strong>Since the earlier map:</strong> ${changeCounts(update)}.</p>` : nothing}
    <table><thead><tr><th>Field</th><th>Used as</th><th>Example</th></tr></thead><tbody>${rows}</tbody></table>
    ${privateFields(report)}
  </section>`;
}

function saving(
  project: Project,
  made: Made,
  { page, zip }: NonNullable<Made["forms"]>,
): TemplateResult {
  const words = made.naming.overview.title.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const stem = words?.slice(0, 8).join("-") ?? "map";
  const form = (title: string, use: string, name: string, blob: Blob): TemplateResult => {
    const save = (): void => project.saveMap(name, blob);
    return html`<li><div><strong>${title}</strong><p class="muted">${use}</p></div>
      <button class="button ${blob === page ? "primary" : ""}" aria-label="Save ${title}, ${size(blob)}" @click=${save}>
        ${icon("download")}${size(blob)}</button></li>`;
  };
  return html`<section class="card"><h2>Save it</h2><ul class="forms">
    ${form("One HTML file", "The simplest. Upload it, send it, or open it offline.", "index.html", page)}
    ${form("A zipped site", "For any static host. A large map opens sooner.", `${stem}.zip`, zip)}
    ${form("An atlas file", "The map alone, to reopen here or to embed.", `${stem}.atlas`, made.atlas)}
    <li><div><strong>Your settings</strong><p class="muted">Not for uploading. Drop them in with next term's export, to make the same choices. They leave out the year.</p></div>
      <button class="button" aria-label="Save your settings" @click=${() => project.saveSettings()}>${icon("download")}Save</button></li>
  </ul></section>`;
}

function hosting({ naming }: Made): TemplateResult {
  const snippet = (address: string): string => {
    // An inert document does the escaping, and loads nothing.
    const frame = document.implementation.createHTMLDocument().createElement("iframe");
    const { title } = naming.overview;
    Object.assign(frame, { src: address || EXAMPLE_ADDRESS, title, width: "100%", height: "700" });
    frame.setAttribute("allow", "clipboard-write");
    return frame.outerHTML;
  };
  const code = ({ target }: Event): HTMLTextAreaElement =>
    (target as Element).closest("section")?.querySelector("textarea") as HTMLTextAreaElement;
  const rewrite = (event: Event): void => {
    code(event).value = snippet(typed(event));
  };
  const copy = async (event: Event): Promise<void> => {
    const [area, status] = [code(event), (event.target as Element).nextElementSibling as Element];
    area.select();
    try {
      await navigator.clipboard.writeText(area.value);
      status.textContent = "Copied";
    } catch {
      status.textContent = "Selected; copy it with your keyboard";
    }
  };
  return html`<div>
    <section class="card"><h2>Put it online</h2>
      <p><strong>On your own site.</strong> Upload <code>index.html</code> as you would any file, or
        hand it to whoever runs the site. It needs no server software.</p>
      <p><strong>On GitHub Pages,</strong> free and without git:</p>
      <ol>
        <li>At <a href="https://github.com/new" target="_blank" rel="noreferrer">github.com/new</a>, create a public repository.</li>
        <li>Choose “uploading an existing file”, drop in <code>index.html</code> and commit it.</li>
        <li>Under Settings, then Pages, choose the branch <code>main</code> and save. The map's address appears there shortly.</li>
      </ol>
      <p class="muted">For the zipped site, unpack it and upload both <code>index.html</code> and the
        <code>hexatlas</code> folder.</p>
    </section>
    <section class="card"><h2>Show it in another page</h2>
      <label class="labelled"><span>The map's address</span>
        <input class="field" type="url" placeholder=${EXAMPLE_ADDRESS} @input=${rewrite}></label>
      <label class="labelled"><span>Code to paste into that page</span>
        <textarea class="field code" rows="4" readonly .value=${snippet("")}></textarea></label>
      <div class="row"><button class="button" @click=${copy}>Copy the code</button><span class="muted" role="status"></span></div>
    </section>
  </div>`;
}
