"""Redraws the manual's pictures. The screenshot needs Chromium on PATH."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from setcore import Deck, Table, odds, packs, simulate

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def one_row(pack: packs.Pack, *ids: int) -> str:
    cards = [pack.cards[id] for id in ids]
    assert packs.rules(pack.name).find_sets(cards), f"{ids} is not a set"
    return packs.PackTable(pack, cards).to_svg(columns=len(cards))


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
    }
    for name, svg in drawings.items():
        (IMAGES / f"{name}.svg").write_text(svg + "\n")


def photograph_game() -> None:
    command = [sys.executable, "-m", "setcore", "play", "--no-browser", "--port=0", "--seed=100"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server, sync_playwright() as driver:
        try:
            assert server.stdout
            address = server.stdout.readline().split()[2].decode()
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(
                viewport={"width": 1160, "height": 800}, reduced_motion="reduce"
            )
            page.goto(address)
            page.wait_for_selector(".card")
            page.click("#reveal")
            page.wait_for_selector('[aria-pressed="true"]')
            page.screenshot(
                path=IMAGES / "play.png", clip={"x": 0, "y": 0, "width": 1160, "height": 560}
            )
        finally:
            server.terminate()


draw_cards()
simulate(10_000_000, seed=1, workers=-1).plot().savefig(IMAGES / "simulation.png", dpi=90)
photograph_game()
