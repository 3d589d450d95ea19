import io
import json

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import ExifTags, Image
from playwright.sync_api import expect

from setcore import Card, Deck, Table
from tools.vision.scenes import whole_table

from support import CAP, tool
from support.browser import Server
from support.firefox import eventually, firefox

TABLE = Deck.shuffled(seed=5).deal(12)
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

UNSURE_OF_2_AND_7 = f"""
from setcore import Card, vision

def read(picture):
    for n, id in enumerate({list(TABLE.ids)}):
        x, y = 20 + n % 3 * 200, 20 + n // 3 * 140
        corners = (x, y), (x + 150, y), (x + 150, y + 100), (x, y + 100)
        yield vision.Sighting(Card.from_id(id), corners, 0.5, n not in (1, 6))

vision.read = read
"""
MOUNTED_WITHOUT_VISION = """
import sys
from starlette.applications import Starlette
from starlette.routing import Mount
from setcore import play

sys.modules["PIL"] = None
create_app = play.create_app
play.create_app = lambda **options: Starlette(routes=[Mount("/games/set", create_app(**options))])
"""


def saved(picture, format="JPEG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def from_a_camera(table):
    """Large, lying on its side, and with its maker's name."""
    picture = Image.open(io.BytesIO(table.to_png(scale=6))).convert("RGBA")
    page = Image.new("RGB", picture.size, "#355")
    page.paste(picture, mask=picture)
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "Telltale"})
    return saved(page.rotate(90, expand=True), exif=exif), page.size


BLANK = saved(Image.new("RGB", (600, 580), "gray"))


@pytest.fixture(scope="module")
def unsure_server():
    server = Server(prelude=UNSURE_OF_2_AND_7)
    yield server
    server.stop()


def checking(player):
    player.page.goto(player.url + "check")
    return player.settle()


def entered(player):
    return player.ids_in("#cards .tile")


def hinted(player):
    return list(player.cards_in("#cards .hinted"))


def tap_in(player, cards):
    player.press("Add Cards")
    for card in cards:
        player.page.click(f"#families :text-is('{card.color} {card.shape}')")
        player.page.click(f"#members [data-id='{card.id}']")
    return player.press("Done")


def open_card(player, number):
    player.page.locator("#cards .tile").nth(number - 1).click()
    return player


def test_photo_is_answered_a_step_at_a_time(player):
    sets = TABLE.find_sets()
    checking(player).upload(TABLE.to_png(scale=2))
    assert entered(player) == list(TABLE.ids)
    assert player.names_in("#marks .label") == player.names_in("#cards") == list(map(str, TABLE))

    assert player.press("Is There a Set?").text("answer") == "Yes, there is a set."
    assert f"{len(sets)} sets" in player.press("How Many?").text("answer")
    assert hinted(player) == player.names_in("#groups") == []
    for count, question in enumerate(["Show One Card", "Show Two Cards", "Show the Set"], 1):
        assert hinted(player.press(question)) == list(sets[0][:count])
        assert player.page.locator("polygon.hinted").count() == count
    shown = player.press("Show All Sets").names_in("#groups")
    assert shown == [str(card) for cards in sets for card in cards]
    assert player.press("Hide the Hints").names_in("#groups") == []


def test_outlines_lie_on_the_cards_of_a_scene(player):
    scene = whole_table(1, 4, 3)
    picture = checking(player).upload(scene.jpeg).page.locator("#picture").bounding_box()
    for truth in scene.cards:
        x, y = truth.corners.mean(axis=0) * picture["width"] / 1000
        player.page.mouse.click(picture["x"] + x, picture["y"] + y)
        assert player.text("editor-title").endswith(str(truth.card))
        player.press("Cancel")


def test_photo_is_sent_small_upright_and_bare_and_is_not_stored(player):
    photo, (width, height) = from_a_camera(TABLE)
    sent = []
    player.page.route("**/photo", lambda route: (sent.append(route.request), route.continue_()))
    assert entered(checking(player).upload(photo)) == list(TABLE.ids)
    [body] = [request.post_data_buffer for request in sent]
    assert Image.open(io.BytesIO(body)).size == (1400, round(1400 * height / width))
    assert b"Telltale" in photo
    assert b"Telltale" not in body
    assert player.page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_noisiest_photo_is_within_the_limit(new_player, unsure_server):
    noise = np.random.default_rng(1).integers(0, 2, (1400, 1400, 3), np.uint8) * 255
    player = checking(new_player(unsure_server.url)).upload(saved(Image.fromarray(noise), "PNG"))
    assert (player.text("news"), entered(player)) == ("", list(TABLE.ids))


def test_photo_in_firefox(server, tmp_path_factory):
    profile, folder = map(tmp_path_factory.mktemp, ("profile", "photos"))
    (file := folder / "table.jpg").write_bytes(from_a_camera(TABLE)[0])
    with firefox(tool("firefox-esr", "firefox"), profile, folder) as browser:

        def ids_in(selector):
            browser.find("[data-busy=false]")
            tiles = f"[...document.querySelectorAll({json.dumps(selector)})]"
            return browser.evaluate(f"{tiles}.map(tile => +tile.dataset.id)")

        browser.call("Navigate", url=f"{server.url}check")
        assert ids_in("#cards .tile") == []
        browser.call("ElementSendKeys", id=browser.find("#file"), text=str(file))
        assert eventually(lambda: ids_in("#cards .tile")) == list(TABLE.ids)
        for _ in range(5):
            browser.evaluate("document.querySelector('#next').click()")
            marked = ids_in("#cards .hinted")
        assert marked == [card.id for card in TABLE.first_set()]
        browser.click("#marks .label")
        browser.click("#remove")
        assert ids_in("#cards .tile") == list(TABLE.ids)[1:]


def test_unsure_cards_are_settled_before_any_hint(new_player, unsure_server):
    player = checking(new_player(unsure_server.url, **PHONE))
    with player.page.expect_file_chooser() as chooser:
        player.press("Take a Photo")
    assert chooser.value.element.get_attribute("capture") == "environment"
    chooser.value.set_files({"name": "table.jpg", "mimeType": "image/jpeg", "buffer": BLANK})
    expect(player.page.locator("#answer")).to_contain_text("cards 2 and 7")
    assert player.page.locator("polygon.doubtful").count() == 2

    player.press("Check Card 2").press("Cancel").press("Check Card 2").press("That\u2019s Right")
    player.press("Check Card 7")
    others = player.cards_in("#corrections [aria-pressed=false]")
    right = next(card for card in others if card not in TABLE)
    player.page.click(f"#corrections [data-id='{right.id}']")
    assert entered(player.settle()) == [*TABLE.ids[:6], right.id, *TABLE.ids[7:]]
    assert player.text("next") == "Is There a Set?"


def test_repeated_card_stops_the_hints(player):
    tap_in(checking(player), Table.parse("1RSO 2RSO 3RSO 1GHD")).press("Is There a Set?")
    open_card(player, 2).press("3")
    assert "cards 2 and 3" in player.text("answer")
    assert player.page.locator(".tile", has_text="Repeated").count() == 2
    player.press("Check Card 2").press("Remove")
    assert player.press("Is There a Set?").text("answer").startswith("No")


def test_any_change_resets_the_hints(player):
    tap_in(checking(player), Table.parse("1RSO 2RSO 3RSO 1GHD"))
    for change in (
        lambda: open_card(player, 4).press("purple"),
        lambda: open_card(player, 4).press("Remove"),
        lambda: tap_in(player, [Card.parse("2PEW")]),
        lambda: player.upload(TABLE.to_png(scale=2)),
    ):
        player.press("Is There a Set?").press("How Many?").press("Show One Card")
        assert hinted(open_card(player, 1).press("That\u2019s Right"))
        change()
        assert (hinted(player), player.names_in("#groups")) == ([], [])
        assert player.text("next") == "Is There a Set?"
    player.press("Clear")
    assert entered(player) == []
    expect(player.page.locator("#photo")).to_be_hidden()


def test_late_answer_about_an_earlier_table_is_dropped(player):
    held = []
    tap_in(checking(player), Table.parse("1RSO 2RSO 3RSO 1GHD"))
    player.page.route("**/hints", lambda route: held.append(route), times=1)
    player.page.click("#next")
    open_card(player, 1).press("Remove")
    with player.page.expect_event("requestfinished"):
        held[0].continue_()
    assert player.press("Is There a Set?").text("answer").startswith("No")


def test_double_click_counts_once(player):
    tap_in(checking(player), Table.parse("1RSO 2RSO 3RSO")).press("Is There a Set?")
    player.page.dispatch_event("#next", "click", {"detail": 2})
    open_card(player, 1).page.dispatch_event("#remove", "click", {"detail": 2})
    assert (len(entered(player.settle())), player.text("next")) == (3, "How Many?")


def test_second_tap_takes_a_card_off_and_the_focus_stays(player):
    checking(player).press("Add Cards").page.focus("#members .tile")
    for count in 1, 0, 1:
        player.page.keyboard.press("Enter")
        assert len(entered(player.settle())) == count
    player.press("Done").page.focus("#cards .tile")
    player.page.keyboard.press("Enter")
    player.press("green")
    expect(player.page.locator("#cards .tile")).to_be_focused()


@pytest.mark.parametrize(
    ("file", "words"), [(b"text", "cannot open"), (BLANK, "No cards")], ids=len
)
def test_useless_photo_changes_nothing(player, file, words):
    tap_in(checking(player), TABLE[:3]).upload(file)
    assert words in player.text("news")
    assert entered(player) == list(TABLE.ids[:3])


def test_unanswered_photo_can_be_tried_again(player):
    checking(player).page.route("**/photo", lambda route: route.abort(), times=1)
    assert "did not answer" in player.upload(TABLE.to_png(scale=2)).text("news")
    assert entered(player.upload(TABLE.to_png(scale=2))) == list(TABLE.ids)


def test_tapping_works_under_a_path_and_without_the_vision_extra(new_player):
    server = Server(prelude=MOUNTED_WITHOUT_VISION)
    try:
        player = new_player(f"{server.url}games/set/").open(seed=1)
        player.page.get_by_role("link", name="Check a real table").click()
        assert 'pip install "setcore[vision]"' in player.settle().text("welcome")
        expect(player.page.locator("#choose")).to_be_hidden()
        assert entered(tap_in(player, Table.from_ids(CAP[:5]))) == CAP[:5]
        assert player.press("Is There a Set?").text("answer") == "No, these 5 cards hold no set."
        player.page.get_by_role("link", name="Back to the game").click()
        assert len(player.settle().table) == 12
    finally:
        server.stop()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_every_state_fits_and_axe_finds_no_violation(new_player, unsure_server, device, scheme):
    player = checking(new_player(unsure_server.url, color_scheme=scheme, **device))

    def check():
        results = Axe().run(player.page)
        assert results.violations_count == 0, results.generate_report()
        assert (
            player.page.evaluate("document.documentElement.scrollWidth")
            <= (device["viewport"]["width"])
        )

    player.upload(b"text")
    check()
    player.upload(BLANK)
    expect(player.page.locator("#next")).to_be_in_viewport()
    check()
    player.press("Check Card 2")
    check()
    player.press("That\u2019s Right").press("Check Card 7").press("That\u2019s Right")
    for _ in range(6):
        player.press(player.text("next"))
    check()
    player.press("Add Cards")
    check()
