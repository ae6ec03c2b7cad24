#!/usr/bin/env bash
# usage: main_job.sh PREFIX
# Uses all that an installed Gridwright carries, in the working directory. It needs nothing from the checkout.
set -euo pipefail
export PATH=$1/bin:$PATH
examples=$1/share/doc/gridwright/examples

expect() { grep -qa -- "$2" "$1" || { echo "$1 lacks \"$2\"" >&2; exit 1; }; }

# --strict fails on a character that no font has.
gridwright make crisscross "$examples/ocean.txt" --strict -o "fiche d'été.pdf" -o "fiche d'été.html"
expect "fiche d'été.pdf" NotoSans
expect "fiche d'été.html" '<script'
gridwright convert "$examples/hebrew.gw.json" --strict -o hebrew.pdf
expect hebrew.pdf Hebrew

gridwright new mini -o grid.gw
gridwright fill grid.gw --cluable --threads 1 -o filled.gw
gridwright clues apply filled.gw -o clued.gw
gridwright check clued.gw --rules free-form
gridwright convert clued.gw -o clued.puz -o clued.png
expect clued.puz 'ACROSS&DOWN'
expect clued.png PNG
gridwright words define otter >definition.txt
expect definition.txt carnivor

gridwright help filling >help.txt
expect help.txt 'min-score'
printf 'below.css,Across,Down,See,Ring\nLCAT\nLA*O\nLBOW\n' | cwd -f >ring.cwd || (($? == 1))
expect ring.cwd 'TOW,???'
echo "The main job ran."
