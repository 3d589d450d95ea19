"""Reads CSS colors. Renderers differ on all but names and plain hex, so the rest become hex."""

import re
from colorsys import hls_to_rgb
from functools import lru_cache
from math import tau
from typing import Final

_NAMES: Final = frozenset(
    """aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
    blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson
    cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta
    darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray
    darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick
    floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey
    honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon
    lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink
    lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow
    lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple
    mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue
    mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
    palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
    powderblue purple red rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna
    silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato
    turquoise violet wheat white whitesmoke yellow yellowgreen""".split()  # noqa: SIM905
)
_RESPELLED: Final = {"rebeccapurple": "#663399", "currentcolor": "currentColor"}
_LONGEST: Final = 100
_HEX: Final = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_VALUE: Final = r" *([+-]?(?:\d+|\d*\.\d+)(?:e[+-]?\d\d?)?(?:%|deg|grad|rad|turn)?) *"
_CALLS: Final = (
    re.compile(rf"(rgb|hsl)a?\({_VALUE},{_VALUE},{_VALUE}(?:,{_VALUE})?\)"),
    re.compile(rf"(rgb|hsl)a?\({_VALUE} {_VALUE} {_VALUE}(?:/{_VALUE})?\)"),
)
_FULL_TURN: Final = {"deg": 360, "grad": 400, "rad": tau, "turn": 1, "": 360}


def paint_of(ink: str) -> str | None:
    """An ink as every renderer draws it on a white card, or None if it would not be drawn."""
    if len(ink) > _LONGEST or not ink.isascii():
        return None
    return _paint_of(ink.lower())


@lru_cache(maxsize=256)
def _paint_of(ink: str) -> str | None:
    if ink in _NAMES or (_HEX.fullmatch(ink) and len(ink) in (4, 7)):
        return ink
    if ink in _RESPELLED:
        return _RESPELLED[ink]
    try:
        *channels, opacity = _channels(ink)
    except ValueError:
        return None
    on_white = bytes(round(255 * (1 - opacity * (1 - channel))) for channel in channels)
    return f"#{on_white.hex()}" if opacity else None


def _channels(ink: str) -> list[float]:
    """Red, green, blue and opacity, each from 0 to 1."""
    if found := _HEX.fullmatch(ink):
        digits = found[1] if len(found[1]) == 8 else "".join(2 * digit for digit in found[1])
        return [byte / 255 for byte in bytes.fromhex(digits)]
    call = _CALLS[0].fullmatch(ink) or _CALLS[1].fullmatch(ink)
    if not call:
        raise ValueError(ink)
    function, first, second, third, alpha = call.groups()
    opacity = _share(alpha or "1", 1)
    if function == "rgb":
        return [*(_share(value, 255) for value in (first, second, third)), opacity]
    unit = next(unit for unit in _FULL_TURN if first.endswith(unit))
    hue = float(first.removesuffix(unit)) / _FULL_TURN[unit] % 1
    return [*hls_to_rgb(hue, _share(third, 100), _share(second, 100)), opacity]


def _share(value: str, whole: int) -> float:
    share = float(value[:-1]) / 100 if value.endswith("%") else float(value) / whole
    return min(max(share, 0), 1)
