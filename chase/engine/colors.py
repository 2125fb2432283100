"""The colours that browsers and matplotlib both know. A canvas would skip any other unnoticed."""

import re
from typing import Any

from chase.errors import ContractError

CODE = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})")
_NAMES = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
    brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
    darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta
    darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue
    darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey
    dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray
    green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush
    lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray
    lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
    lightslategrey lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine
    mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen
    mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy
    oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise
    palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red
    rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue
    slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato turquoise
    violet wheat white whitesmoke yellow yellowgreen
"""
NAMES = frozenset(_NAMES.split())


def checked_color(color: object, maker: Any) -> str:
    """`maker` is the student's function that gave it, if there is one."""
    if isinstance(color, str) and (color.lower() in NAMES or CODE.fullmatch(color.lower())):
        return color
    from difflib import get_close_matches  # slow to import, and seldom needed

    advice = 'A colour is a name such as "orange", or a code such as "#ff8800".'
    for near in get_close_matches(str(color).lower(), NAMES, 1, cutoff=0.75):
        advice = f"Did you mean {near!r}?"
    raise ContractError(f"{color!r} is not a colour. {advice}", maker)
