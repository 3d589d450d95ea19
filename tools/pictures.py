"""Redraws the manual's pictures. The screenshot needs Chromium on PATH."""

import io
import shutil
import subprocess
import sys
from math import comb
from pathlib import Path

from matplotlib import pyplot
from PIL import Image
from playwright.sync_api import sync_playwright

from setcore import Deck, Table, make_puzzle, odds, packs, simulate, vision

from .vision.scenes import whole_table

IMAGES = Path(__file__).parents[1] / "docs" / "images"
ZOO = packs.Pack(
    "zoo",
    {
        "size": ("small", "medium", "large"),
        "coat": ("spotted", "plain", "shaggy"),
        "animal": ("cat", "dog", "fox"),
    },
)


def one_row(pack: packs.Pack, *ids: int) -> str:
    table = Table.from_ids(ids, pack=pack)
    assert table.find_sets(), f"{ids} is not a set"
    return table.to_svg(columns=len(table))


def draw_cards() -> None:
    table, sample = Deck.shuffled(seed=100).deal(12), Table.parse("1RSW 2PHD 3GEO")
    drawings = {
        "table": table.to_svg(labels=True, highlight=table.first_set()),
        "colorblind": sample.to_svg("colorblind"),
        "print": sample.to_svg("print"),
        "cap": odds.largest_cap().to_svg(),
        "mega": one_row(packs.MEGA, 30, 121, 212),
        "quads": one_row(packs.QUADS, 48, 49, 62, 63),
        "big-quads": one_row(packs.BIG_QUADS, 35, 103, 187, 255),
        "own-pack": one_row(ZOO, 4, 14, 21),
    }
    for size, sets in (15, 23), (18, 36), (21, 54), (21, 3):
        extreme = Table(sorted(make_puzzle(size, sets, seed=1)))
        drawings[f"{size}-cards-{sets}-sets"] = extreme.to_svg(columns=3)
    most_quads = Table(sorted(make_puzzle(21, 221, rules="quads", seed=1)))
    drawings["21-cards-221-quads"] = most_quads.to_svg(columns=7)
    for name, svg in drawings.items():
        (IMAGES / f"{name}.svg").write_text(svg + "\n")


def mark_scene() -> None:
    photo = vision.read(whole_table(seed=10, columns=3, rows=4).jpeg)
    assert len(photo) == 12
    marked = Image.open(io.BytesIO(photo.to_png(highlight=photo.table.first_set())))
    marked.thumbnail((660, 660), Image.Resampling.LANCZOS)
    marked.save(IMAGES / "photo.jpg", quality=80, optimize=True)


def plot_distributions() -> None:
    figure, (likely, rare) = pyplot.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
    for size in 12, 15, 18, 21:
        hands = odds.distribution(size, workers=-1)
        counts = range(max(hands) + 1)
        chances = [hands.get(sets, float("nan")) / comb(81, size) for sets in counts]
        for axes in likely, rare:
            axes.plot(counts, chances, marker="o", markersize=3, label=f"{size} cards")
    likely.set(title="Sets in a fresh deal", xlabel="sets", ylabel="chance", xlim=(-1, 28))
    likely.yaxis.set_major_formatter("{x:.0%}")
    likely.legend(frameon=False)
    rare.set(title="The same, down to the rarest", xlabel="sets", yscale="log")
    for axes in likely, rare:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(IMAGES / "distributions.png", dpi=90)


def photograph_game() -> None:
    command = [sys.executable, "-m", "setcore", "play", "--no-browser", "--port=0", "--seed=100"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, sync_playwright() as driver:
        try:
            assert server.stdout
            address = server.stdout.readline().split()[2].decode()
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(
                viewport={"width": 1280, "height": 600}, reduced_motion="reduce"
            )
            page.goto(address)
            page.wait_for_selector(".card")
            page.click("#reveal")
            page.wait_for_selector('[aria-pressed="true"]')
            page.screenshot(path=IMAGES / "play.png")
        finally:
            server.terminate()


if __name__ == "__main__":
    draw_cards()
    mark_scene()
    plot_distributions()
    simulate(10_000_000, seed=1, workers=-1).plot().savefig(IMAGES / "simulation.png", dpi=90)
    photograph_game()
