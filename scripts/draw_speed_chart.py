#!/usr/bin/env python3
"""Draws docs/figures/speed.svg from the first table of docs/performance.md.

Two of its columns are series of bars. "Target" marks the first, or the one that it names after a comma. With --check it
writes nothing, and fails if the chart is out of date.
"""

import argparse
import math
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

ROOT = Path(__file__).resolve().parent.parent
PAGE, CHART = ROOT / "docs/performance.md", ROOT / "docs/figures/speed.svg"
TITLE = "A character's tick, in times the speed of Jolt's"
SERIES = {"Times Jolt's speed": "Amble", "The same, on Jolt's world": "Amble on Jolt's world"}  # heading: legend

# Pixels.
WIDTH, MARGIN, LEFT, RIGHT, TOP, BOTTOM = 780, 24, 196, 724, 92, 44
BAR, BAR_GAP, ROW_GAP, LETTER = 15, 3, 16, 7

STYLE = """
svg { --paper: #fff; --ink: #1f2933; --faint: #616e7c; --rule: #e4e7eb; --s0: #2563eb; --s1: #9dbcf7 }
@media (prefers-color-scheme: dark) {
  svg { --paper: #161b22; --ink: #e6edf3; --faint: #9aa5b1; --rule: #30363d; --s0: #58a6ff; --s1: #315a8f }
}
text { fill: var(--ink); dominant-baseline: central }
.paper { fill: var(--paper); stroke: var(--rule) }
.title { font-size: 17px; font-weight: 600 }
.scene { font-weight: 600; text-anchor: end }
.note { fill: var(--faint); font-size: 11px; text-anchor: end }
.tick { fill: var(--faint); font-size: 12px; text-anchor: middle }
.value { font-size: 12px }
.rule { stroke: var(--rule) }
.par { stroke: var(--faint); stroke-dasharray: 3 3 }
.target { stroke: var(--ink); stroke-width: 2.5 }
.s0 { fill: var(--s0) } .s1 { fill: var(--s1) }
"""


@dataclass
class Scene:
    name: str
    triangles: str
    speeds: list[float | None]  # by series
    target: float | None
    target_series: int


def number_in(cell: str) -> float | None:
    found = re.search(r"\d+(\.\d+)?", cell)
    return float(found[0]) if found else None


def read_table(page: str) -> list[Scene]:
    table = re.search(r"(^\|.*\n)+", page, re.MULTILINE)
    lines = table[0].splitlines() if table else [""]
    headings, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    wanted = ["Scene", "Triangles", "Target", *SERIES]
    if not (set(wanted) <= set(headings) and rows[1:]):
        sys.exit(f"{PAGE}: its first table needs rows under the headings {wanted}")
    scenes = []
    for row in rows[1:]:
        if len(row) != len(headings):
            sys.exit(f"{PAGE}: the row of {row[0]} has {len(row)} cells, not {len(headings)}")
        cells = dict(zip(headings, row))
        marked = cells["Target"].partition(", ")[2]
        scenes.append(Scene(re.split("[:,]", cells["Scene"])[0].replace("`", ""), cells["Triangles"],
                            [number_in(cells[heading]) for heading in SERIES], number_in(cells["Target"]),
                            next((i for i, heading in enumerate(SERIES) if marked in heading), 0)))
    return scenes


def add(svg: Element, tag: str, style: str, text: str | None = None, **numbers: float) -> None:
    SubElement(svg, tag, {"class": style, **{key: f"{round(n, 1):g}" for key, n in numbers.items()}}).text = text


def draw_legend(svg: Element) -> None:
    x, y = MARGIN, 62
    for i, name in enumerate(SERIES.values()):
        add(svg, "rect", f"s{i}", x=x, y=y - 6, width=12, height=12, rx=2)
        add(svg, "text", "value", name, x=x + 18, y=y)
        x += 30 + LETTER * len(name)
    add(svg, "line", "target", x1=x + 6, x2=x + 6, y1=y - 8, y2=y + 8)
    add(svg, "text", "value", "Target", x=x + 18, y=y)


def draw_scene(svg: Element, scene: Scene, top: float, scale: float) -> None:
    middle = top + (len(scene.speeds) * (BAR + BAR_GAP) - BAR_GAP) / 2
    add(svg, "text", "scene", scene.name, x=LEFT - 12, y=middle - 7)
    add(svg, "text", "note", f"{scene.triangles} triangles", x=LEFT - 12, y=middle + 9)
    for i, speed in enumerate(scene.speeds):
        if speed is None:
            continue
        y, end = top + i * (BAR + BAR_GAP), LEFT + speed * scale
        add(svg, "rect", f"s{i}", x=LEFT, y=y, width=end - LEFT, height=BAR, rx=2)
        label = f"{speed:.1f}×"
        if scene.target is not None and i == scene.target_series:
            mark = LEFT + scene.target * scale
            add(svg, "line", "target", x1=mark, x2=mark, y1=y - 2, y2=y + BAR + 2)
            if end < mark < end + LETTER * (len(label) + 1):  # it would cross the label
                end = mark
        add(svg, "text", "value", label, x=end + 6, y=y + BAR / 2)


def draw(scenes: list[Scene]) -> str:
    step = 5  # between the rules
    most = step * math.ceil(max(value or 1 for scene in scenes for value in [*scene.speeds, scene.target]) / step)
    scale, row = (RIGHT - LEFT) / most, len(SERIES) * (BAR + BAR_GAP) + ROW_GAP
    foot = TOP + row * len(scenes) - ROW_GAP / 2
    height = round(foot + BOTTOM)
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "width": str(WIDTH), "height": str(height),
                          "viewBox": f"0 0 {WIDTH} {height}", "font-family": "sans-serif", "font-size": "13"})
    SubElement(svg, "title").text = TITLE
    SubElement(svg, "style").text = STYLE
    add(svg, "rect", "paper", x=0.5, y=0.5, width=WIDTH - 1, height=height - 1, rx=8)
    add(svg, "text", "title", TITLE, x=MARGIN, y=32)
    draw_legend(svg)
    for times in [1, *range(step, most + 1, step)]:
        x = LEFT + times * scale
        add(svg, "line", "par" if times == 1 else "rule", x1=x, x2=x, y1=TOP - ROW_GAP / 2, y2=foot)
        add(svg, "text", "tick", "Jolt" if times == 1 else f"{times}×", x=x, y=foot + 14)
    for i, scene in enumerate(scenes):
        draw_scene(svg, scene, TOP + i * row, scale)
    indent(svg, "")
    return tostring(svg, encoding="unicode") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    chart = draw(read_table(PAGE.read_text("utf-8")))
    if not check:
        CHART.write_text(chart, "utf-8")
    elif not CHART.exists() or CHART.read_text("utf-8") != chart:
        sys.exit(f"{CHART} is out of date: run scripts/{Path(__file__).name}")


if __name__ == "__main__":
    main()
