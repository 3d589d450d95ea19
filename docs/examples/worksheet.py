from pathlib import Path

from setcore import explain, make_puzzle

puzzles, answers = [], []
for number, (size, sets) in enumerate([(6, 1), (9, 4), (12, 6)], 1):
    table = make_puzzle(size, sets, seed=f"week 1, puzzle {number}")
    puzzles.append(f"<h2>{number}. Sets to find: {sets}</h2>{table.to_svg('print', labels=True)}")
    for cards in table.find_sets():
        picture = table.to_svg("print", highlight=cards)
        answers.append(f"<h2>Puzzle {number}</h2>{picture}<pre>{explain(*cards)}</pre>")

Path("puzzles.html").write_text("<!doctype html>" + "".join(puzzles))
Path("answers.html").write_text("<!doctype html>" + "".join(answers))
assert len(answers) == 1 + 4 + 6
