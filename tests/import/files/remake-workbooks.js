// Remakes hidden.xlsx, hidden.xls and hidden.ods with LibreOffice: `node remake-workbooks.js`.
// Each thing that the sheet hides holds a word that starts with SECRET.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const TOPICS = ["lenses and mirrors", "proofs and models", "cells and genes"];
const text = (value, more = "") =>
  `<table:table-cell office:value-type="string" ${more}><text:p>${value}</text:p></table:table-cell>`;
const styled = (style, type, value) =>
  `<table:table-cell table:style-name="${style}" office:value-type="${type}" ${value}/>`;
const link = (address, value) => text(`<text:a xlink:href="${address}">${value}</text:a>`);
const row = (cells, more = "") => `<table:table-row ${more}>${cells.join("")}</table:table-row>`;
const prose = (start, n) =>
  `${start} ${TOPICS[n % 3]}, with weekly exercises and ${n} pages of a project.`;

const HEADER = ["Code", "Title", "Description", "Summary", "Public Description", "URL"];
const MORE = ["Link", "Starts", "Share", "Opens", "Room", "Status"];

function course(n, { description = text(prose("A study of", n)), page, title } = {}) {
  return [
    text(`PH ${100 + n}`),
    text(title ?? `Topic ${n}`),
    text(prose("SECRETcolumn on", n)),
    text(prose("SECRETnarrow on", n)),
    description,
    text(`https://example.org/SECRETtoken/${n}`),
    page ?? link(`https://example.org/${n}`, "Course page"),
    styled("time", "time", 'office:time-value="PT09H30M00S"'),
    styled("share", "percentage", 'office:value="0.4"'),
    styled("date", "date", 'office:date-value="2027-03-01"'),
    styled(n === 2 ? "unseen" : "code", "float", `office:value="${n === 2 ? 987654 : 42}"`),
    text(n === 1 ? "draft" : "live"),
  ];
}

const comment = "<office:annotation><text:p>SECRETcomment</text:p></office:annotation>";
const formula =
  'table:formula="of:=HYPERLINK(&quot;https://example.org/4&quot;;&quot;Course page&quot;)"';
const covered = text("SECRETcovered").replaceAll("table-cell", "covered-table-cell");
const special = {
  2: { description: text(prose("SECRETformat on", 2), 'table:style-name="unseen"') },
  3: { page: text("https://ann:SECRETpassword@example.org/3") },
  4: { page: text("Course page", formula) },
  5: { description: text(prose("A study of", 5)).replace("<text:p>", `${comment}<text:p>`) },
  6: { description: text(prose("A study of", 6), 'table:number-rows-spanned="2"') },
  7: { description: covered },
};
const rows = [
  row([...HEADER, ...MORE].map((it) => text(it))),
  ...Array.from({ length: 24 }, (_, at) => row(course(at + 1, special[at + 1]))),
  row(course(25, { title: "SECRETrow" }), 'table:visibility="collapse"'),
  row(course(26, { title: "SECRETflat" }), 'table:style-name="flat"'),
];
const columns = ["", "", "hidden", "narrow", "", "hidden", "", "", "", "", "", "hidden"].map(
  (it) =>
    it === "hidden"
      ? '<table:table-column table:style-name="wide" table:visibility="collapse"/>'
      : `<table:table-column table:style-name="${it || "wide"}"/>`,
);

const cellStyle = (name) =>
  `<style:style style:name="${name}" style:family="table-cell" style:data-style-name="${name}-format"/>`;
const spaces = Object.entries({
  office: "office",
  table: "table",
  text: "text",
  style: "style",
  number: "datastyle",
}).map(([name, id]) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${id}:1.0"`);
const document = `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${spaces.join(" ")} xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
  office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles>
  <number:time-style style:name="time-format"><number:hours/><number:text>:</number:text><number:minutes number:style="long"/></number:time-style>
  <number:percentage-style style:name="share-format"><number:number number:decimal-places="0" number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>
  <number:date-style style:name="date-format"><number:day/><number:text> </number:text><number:month number:textual="true"/><number:text> </number:text><number:year number:style="long"/></number:date-style>
  <number:number-style style:name="code-format"><number:number number:decimal-places="0" number:min-integer-digits="4"/></number:number-style>
  ${[0, 1, 2].map((it) => `<number:number-style style:name="blank${it}" style:volatile="true"><number:text/></number:number-style>`).join("")}
  <number:text-style style:name="unseen-format"><number:text/>
    ${["&gt;", "&lt;", "="].map((it, at) => `<style:map style:condition="value()${it}0" style:apply-style-name="blank${at}"/>`).join("")}
  </number:text-style>
  ${["time", "share", "date", "code", "unseen"].map(cellStyle).join("")}
  <style:style style:name="wide" style:family="table-column"><style:table-column-properties style:column-width="4cm"/></style:style>
  <style:style style:name="narrow" style:family="table-column"><style:table-column-properties style:column-width="0.01cm"/></style:style>
  <style:style style:name="flat" style:family="table-row"><style:table-row-properties style:row-height="0.01cm" style:use-optimal-row-height="false"/></style:style>
  <style:style style:name="off" style:family="table"><style:table-properties table:display="false"/></style:style>
</office:automatic-styles>
<office:body><office:spreadsheet>
  <table:table table:name="Courses">${columns.join("")}${rows.join("")}</table:table>
  <table:table table:name="Old" table:style-name="off">${rows[0]}${row(course(27, { title: "SECRETsheet" }))}</table:table>
</office:spreadsheet></office:body></office:document>`;

const scratch = mkdtempSync(join(tmpdir(), "workbooks-"));
const source = join(scratch, "hidden.fods");
writeFileSync(source, document);
for (const format of ["xlsx", "xls", "ods"]) {
  const convert = ["--headless", "--convert-to", format, "--outdir", import.meta.dirname, source];
  execFileSync("soffice", [`-env:UserInstallation=file://${scratch}/profile`, ...convert]);
}
rmSync(scratch, { recursive: true });
