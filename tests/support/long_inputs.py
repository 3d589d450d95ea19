"""Long inputs of many shapes, each a function of its length."""

HEADER = "number,color,shading,shape"


def repeated(unit, before="", after=""):
    """In the unit, % stands for a number that keeps the copies distinct."""

    def text(length):
        parts, left = [], length - len((before + after).encode())
        while (left := left - len((part := unit.replace("%", str(len(parts)))).encode())) >= 0:
            parts.append(part)
        return before + "".join(parts) + after

    return text


def wide_header(name, row):
    header, rows = repeated(name, after=HEADER + "\n"), repeated(row)
    return lambda length: header(length // 2) + rows(length // 2)


SHAPES = {
    **{
        repr(unit): repeated(unit, after="\n1RSW\n")
        for unit in [
            *"1a ,\n\"#[{(/?é.-", "\u0301", "1 ", "a ", "red ", "1RSW ", "1. ", "1) (", "a\n",
            "w% ", "%,", "w%\n", "red %\n", "Week %: 5\n", "#% a\n", "Row %:\n", "name,%\n",
            "/*", '"\\', "[]\n", "[%]\n", "x: %\n", "a/", "two red solid ovals, ",
            "1 red solid oval 2 ", "(s)",
            "1RSW (one red solid wave) ", "a/1RSW.png ", "1 1 red solid oval\n",
            "1 red solid oval ", "half ", "0.9 ", "card 1: ", "é% ", "redgreen% ",
        ]
    },
    "brackets before a card": repeated("(" * 9000 + "1RSW\n"),
    "digits in a note": repeated("1", f"{HEADER},note\n,,,,", "x"),
    "words in a note": repeated("w% ", f"{HEADER},note\n,,,,"),
    "words in a value": repeated("red ", f"{HEADER}\n1,", ",solid,oval"),
    "lines in a note": repeated(",,,%\n", f'{HEADER},note\n1,red,solid,oval,"', '"'),
    "rows with an index": repeated("%,,,,\n", f"id,{HEADER}\n"),
    "rows with a note": repeated("note%\n", f"note,{HEADER}\n"),
    "cells past the header": repeated("abc%,", f"{HEADER}\n1,red,solid,oval,"),
    "rows that are no card": repeated("%,card\n", "x,label\n", "1,1RSW"),
    "no header": repeated("w%,", "1,red,solid,oval,", "\n2,red,solid,oval,w"),
    "empty columns": wide_header(",", "a,\n"),
    "named columns": wide_header("Col %,", "a,\n"),
    "color columns": wide_header("color,", ",\n"),
    "another pack's columns": repeated(",frame", HEADER, "\n1,red,solid,oval\n2,red,solid,oval"),
    "a title above bad JSON": repeated("abc def%\n", after='["1RSW", 5]'),
    "empty lists": repeated("[],", "[", "[]]"),
    "nested lists": repeated("[[]],", "[", "[]]"),
    "keys": repeated('"K%": 1,', "{", '"label": "1RSW"}'),
    "numbers": repeated("1,", "[", "1]"),
    "comments": repeated('# "a"\n', "[", "]"),
    "fields": repeated("x%: 1\n", "Number: 1\nColor: red\nFill: solid\nShape: oval\n"),
}  # fmt: skip
