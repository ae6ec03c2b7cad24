#!/usr/bin/env bash
# Draws the pictures in docs/images from examples/. Needs the built program and pdftoppm.
set -euo pipefail
cd "$(dirname "$0")/.."

gridwright=build/bin/gridwright
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p docs/images

# page IMAGE EXAMPLE [OPTION...]
page() {
  "$gridwright" convert "examples/$2.gw.json" -o "docs/images/$1.png" \
    --set print.image.area=page --set print.image.width=560px "${@:3}"
}

# pdf_page IMAGE PDF NUMBER
pdf_page() { pdftoppm -png -gray -singlefile -scale-to-x 560 -scale-to-y -1 -f "$3" "$2" "docs/images/$1"; }

page american american --paper letter --set print.margin=10 --set print.image.width=760px
for example in british barred arrowword codeword sudoku hebrew; do page "$example" "$example" --paper a5; done
page wordsearch wordsearch --paper a5 --sheets solution
page worksheet worksheet --paper a5 --set print.worksheet.key=no

"$gridwright" make crisscross examples/ocean.txt --seed 1 -o "$scratch/ocean.pdf"
pdf_page ocean "$scratch/ocean.pdf" 1

"$gridwright" convert examples/american.gw.json --sheets manuscript -o "$scratch/manuscript.pdf"
pdf_page manuscript "$scratch/manuscript.pdf" 2

"$gridwright" book examples/sampler.book -o "$scratch/book.pdf" --json > "$scratch/book.json"
pdf_page book-contents "$scratch/book.pdf" 3
pdf_page book-solutions "$scratch/book.pdf" "$(grep -o '"solution_page": *[0-9]*' "$scratch/book.json" | sed -n '1s/.*://p')"
