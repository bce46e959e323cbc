"""Lag against load, as an SVG with a logarithmic lag axis."""

import math

_LOADS = {"solo": "one answer", "busy": "20 a minute", "rush": "90 a minute"}
_COLOURS = ["#0b6e4f", "#c2571a", "#d9a400", "#3b6fb6", "#8a5fbf"]
_TICKS = [0.1, 0.3, 1, 3, 10, 30, 100, 300]
_LEFT, _RIGHT, _TOP, _BOTTOM = 70, 540, 50, 330


def _x(scene):
    return _LEFT + 50 + list(_LOADS).index(scene) * (_RIGHT - _LEFT - 100) / (len(_LOADS) - 1)


def _y(lag):
    share = math.log(lag / _TICKS[0]) / math.log(_TICKS[-1] / _TICKS[0])
    return round(_BOTTOM - share * (_BOTTOM - _TOP), 1)


def _text(x, y, text, anchor="start", colour="#333"):
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{text}</text>'


def chart(results):
    shapes = [
        '<rect width="720" height="390" fill="#fff"/>',
        _text(_LEFT, 26, "Mean lag from the agent to Slack (simulated; lower is better)"),
        _text(
            _LEFT, 378, "A hollow point is a lower bound: some words never arrived.", colour="#666"
        ),
    ]
    for tick in _TICKS:
        shapes.append(f'<path d="M{_LEFT} {_y(tick)}H{_RIGHT}" stroke="#e3e3e3"/>')
        shapes.append(_text(_LEFT - 8, _y(tick) + 4, f"{tick} s", "end"))
    for scene, load in _LOADS.items():
        shapes.append(_text(_x(scene), _BOTTOM + 22, f"{scene}: {load}", "middle"))
    bots = [result.bot for result in results if result.scene == "solo"]
    for row, (bot, colour) in enumerate(zip(bots, _COLOURS, strict=False)):
        points = [result for result in results if result.bot == bot and result.scene in _LOADS]
        line = " ".join(f"{_x(point.scene)},{_y(point.lag)}" for point in points)
        stroke = f'stroke="{colour}" stroke-width="2"'
        shapes.append(f'<polyline points="{line}" fill="none" {stroke}/>')
        for point in points:
            fill = "#fff" if point.lost else colour
            centre = f'cx="{_x(point.scene)}" cy="{_y(point.lag)}"'
            shapes.append(f'<circle {centre} r="4" fill="{fill}" {stroke}/>')
        shapes.append(f'<path d="M{_RIGHT + 16} {_TOP + 22 * row}h20" {stroke}/>')
        shapes.append(_text(_RIGHT + 42, _TOP + 22 * row + 4, bot))
    opening = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 390" '
        'font-family="sans-serif" font-size="13">'
    )
    return "\n".join([opening, *shapes, "</svg>\n"])
