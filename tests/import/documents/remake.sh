#!/usr/bin/env bash
# Saves the files in sources/ again as the documents in files/, which the tests read.
# It needs Chromium, LibreOffice and the Noto fonts.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for name in scripts japanese styled; do
  chromium --headless --no-sandbox --user-data-dir="$work/chromium" --no-pdf-header-footer \
    --print-to-pdf="files/$name-chromium.pdf" "sources/$name.html"
done

office() { soffice --headless "-env:UserInstallation=file://$work/office" "$@"; }
office --infilter="HTML (StarWriter)" --convert-to pdf --outdir "$work" sources/{scripts,japanese}.html
for name in scripts japanese; do mv "$work/$name.pdf" "files/$name-libreoffice.pdf"; done
office --convert-to docx --outdir files sources/revised.fodt
