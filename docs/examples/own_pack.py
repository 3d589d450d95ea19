import json
from dataclasses import replace
from pathlib import Path

from setcore import Game, analysis, explain, packs, simulate, third_card

zoo = packs.Pack(
    "zoo",
    {
        "size": ("small", "medium", "large"),
        "coat": ("spotted", "plain", "shaggy"),
        "animal": ("cat", "dog", "fox"),
    },
)

# Its cards are like any others.
fox = zoo.card(size="small", coat="plain", animal="fox")
cat, dog = zoo.parse("large plain cat, medium shaggy dog")
assert str(third_card(fox, cat)) == "medium plain dog"
assert explain(fox, cat, dog).failing == ("coat",)

# Plain rules deal nine cards. With so small a pack, let more come one at a time.
rules = replace(packs.rules(zoo), deal_size=1)
game = Game(rules, seed=1)
print(game)
Path("zoo.svg").write_text(game.table.to_svg(highlight=game.first_set()), "utf-8")

# Is nine enough? Play many games, and then this one as well as it can be played.
assert simulate(10_000, rules=rules, seed=1).no_set_rate(9) < 0.02
for cards in analysis.best_line(game).claims:
    game.claim(cards, "north")
assert game.scores == {"north": 9}

# Records and files of rules hold the whole pack.
Path("game.json").write_text(game.to_json())
Path("zoo.json").write_text(json.dumps(rules.to_dict()))
assert Game.from_json(Path("game.json").read_text()).rules.pack == zoo
