# The files that the docs suppose their reader to have.
mkdir archive old-puzzles puzzles
gridwright convert examples/american.gw.json -o weekly.puz -o weekly.jpz -o archive/a.puz -o old-puzzles/a.puz
gridwright convert examples/british.gw.json -o weekly.cwd -o archive/b.ipuz -o puzzles/1.gw
gridwright convert examples/sudoku.gw.json -o puzzles/2.gw
printf 'answer,clue\nERA,Long stretch of time\n' > clues.csv
printf 'cat;50\ncot;40\ncab;50\nbow;50\ntow;50\n' > big.dict
printf 'a long password\n' > password.txt
printf '...\n.#.\n...\n' > ring.txt
cp big.dict words.txt
gridwright convert examples/sudoku.gw.json --set print.image.width=200px -o logo.png
