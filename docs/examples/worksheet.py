from pathlib import Path

from setcore import Rules, explain, make_puzzle

puzzles, answers = [], []
steps = [("junior", 6, 1), ("standard", 9, 4), ("quads", 11, 6)]
for number, (rules, size, sets) in enumerate(steps, 1):
    table = make_puzzle(size, sets, rules=rules, seed=f"week 1, puzzle {number}")
    task = f"{number}. Sets of {Rules.named(rules).set_size} cards to find: {sets}"
    puzzles.append(f"<h2>{task}</h2>{table.to_svg('print', labels=True)}")
    for cards in table.find_sets():
        picture = table.to_svg("print", highlight=cards)
        answers.append(f"<h2>Puzzle {number}</h2>{picture}<pre>{explain(*cards)}</pre>")

Path("puzzles.html").write_text("<!doctype html>" + "".join(puzzles))
Path("answers.html").write_text("<!doctype html>" + "".join(answers))
assert len(answers) == 1 + 4 + 6
