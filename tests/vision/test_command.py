"""`setcore solve PHOTO`."""

import json
from pathlib import Path

import pytest

from setcore import Deck, Rules, vision
from setcore._cli import main

from support import run_cli, run_python


@pytest.fixture
def solve(capsys, monkeypatch, tmp_path, table, drawing, doubtful):
    monkeypatch.chdir(tmp_path)
    drawing.save("photo.jpg")
    doubtful.save("doubtful.png")
    Path("table.txt").write_text(str(table))

    def solve(arguments, status=0):
        assert main(["solve", *arguments.split()]) == status
        return tuple(capsys.readouterr())

    return solve


@pytest.mark.parametrize("flags", ["", "--json", "--hint", "--hint --json", "--rules ultra"])
def test_a_photo_is_solved_as_its_text_is(solve, flags):
    assert solve(f"photo.jpg {flags}") == solve(f"table.txt {flags}")


def test_the_contents_decide_and_not_the_name(solve, drawing):
    expected = solve("table.txt")
    drawing.save("photo.txt", "WEBP")
    Path("table.txt").rename("table.jpg")
    assert solve("photo.txt") == solve("table.jpg") == expected


def test_standard_input_with_damaged_exif(solve, drawing):
    drawing.save("photo.jpg", exif=b"Exif\0\0II*\0\x08\0\0\0\xff\xff\x12\x01")
    result = run_cli("solve", "-", "--hint", "--png", "a.png", stdin=Path("photo.jpg").read_bytes())
    assert result == (0, "2 sets\n", "")


def test_png_marks_the_first_set_unless_it_is_a_hint(solve, table):
    photo = vision.read("photo.jpg")
    solve("photo.jpg --png set.png")
    solve("photo.jpg --png hint.png --hint")
    assert Path("set.png").read_bytes() == photo.to_png(table.first_set())
    assert Path("hint.png").read_bytes() == photo.to_png()


@pytest.mark.parametrize("flag", ["--png", "--svg"])
def test_the_photo_is_never_overwritten(solve, flag):
    before = Path("photo.jpg").read_bytes()
    assert "used twice" in solve(f"photo.jpg {flag} ./photo.jpg", 2)[1]
    assert Path("photo.jpg").read_bytes() == before


@pytest.mark.parametrize("flags", ["", "--hint"])
def test_an_unsure_reading_is_solved_only_once_it_is_corrected(solve, table, flags):
    reading, errors = solve(f"doubtful.png --png marked.png --svg drawn.svg {flags}", 2)
    assert "unsure of cards 1 and 5" in errors
    assert Path("marked.png").read_bytes() == vision.read("doubtful.png").to_png()
    assert Path("drawn.svg").read_text().count("?<") == 2
    lines = reading.splitlines()
    assert [line.endswith(" ?") for line in lines] == [True, False, False, False, True, False]
    Path("reading.txt").write_text(reading)
    assert "unsure" in solve("reading.txt", 2)[1]
    lines[0], lines[4] = f"1. {table[0]}", f"5. {table[4]}"
    Path("reading.txt").write_text("\n".join(lines))
    assert solve("reading.txt") == solve("table.txt")


def test_so_is_its_json(solve):
    reading, _ = solve("doubtful.png --json", 2)
    guess = vision.read("doubtful.png").best_guess.to_records()
    assert json.loads(reading) == {"best_guess": guess, "unsure": [0, 4]}
    Path("reading.json").write_text(reading)
    solve("reading.json", 2)
    Path("reading.json").write_text(reading.replace("best_guess", "cards"))
    assert json.loads(solve("reading.json --json")[0])["cards"] == guess


def test_junior(solve):
    table = Deck(Rules.named("junior").cards).deal(6)
    Path("junior.png").write_bytes(table.to_png(scale=2))
    Path("junior.txt").write_text(str(table))
    assert solve("junior.png --rules junior") == solve("junior.txt --rules junior")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bare.png", "no cards were found in the picture"),
        ("bare.png --hint --json", "no cards were found in the picture"),
        ("cut.jpg", "the JPEG picture is damaged or incomplete"),
        ("photo.jpg --rules quads", "only for the standard pack"),
        ("photo.jpg --rules junior", "card 2 is two green striped diamonds, which these rules"),
    ],
)
def test_refusals(solve, drawing, arguments, message):
    drawing.point(lambda _: 120).save("bare.png")
    Path("cut.jpg").write_bytes(Path("photo.jpg").read_bytes()[:3000])
    output, errors = solve(f"{arguments} --png marked.png", 2)
    assert (output, errors.count("\n"), Path("marked.png").exists()) == ("", 1, False)
    assert message in errors


def test_without_the_extra(table, tmp_path):
    photo, text = tmp_path / "photo.png", tmp_path / "table.txt"
    photo.write_bytes(table.to_png())
    text.write_text(str(table))
    result = run_python(
        "import sys; sys.modules['PIL'] = None; from setcore._cli import main\n"
        f"for name in {str(text)!r}, {str(photo)!r}: print(main(['solve', name, '--hint']))"
    )
    assert result.stdout == "2 sets\n0\n2\n"
    [line] = result.stderr.splitlines()
    assert 'pip install "setcore[vision]"' in line
