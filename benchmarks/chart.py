#!/usr/bin/env python3
"""Draws the figures that compare.py wrote as an SVG bar chart, in colours that read on light and dark pages."""

import argparse
import html
import json
import statistics
from pathlib import Path

WIDTH, TOP, ROW = 780, 62, 26
BARS_LEFT, BARS_WIDTH = 240, 310
SERVER_RIGHT, SLUICE_RIGHT = 695, 770
INK, BAR = "#768390", "#2f81f7"
FONT = f'font-family="Helvetica, Arial, sans-serif" font-size="14" fill="{INK}"'


def text(x: float, y: float, words: str, anchor: str = "end", style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}"{style}>{html.escape(words)}</text>'


def draw(figures: dict[str, dict[str, float]], server: str) -> str:
    ratios = {name: row["server"] / row["sluice"] for name, row in figures.items()}
    mean = statistics.geometric_mean(ratios.values())
    title = f"Times faster than {server}, on one core (geometric mean {mean:.1f}×)"
    height = TOP + ROW * len(figures) + 4
    size = f'width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} {FONT}>',
        f"<title>{html.escape(title)}</title>",
        text(10, 22, title, "start", ' font-size="16" font-weight="bold"'),
        text(SERVER_RIGHT, TOP - 10, f"{server}, µs", style=' font-size="12"'),
        text(SLUICE_RIGHT, TOP - 10, "sluice, µs", style=' font-size="12"'),
    ]
    for index, name in enumerate(sorted(ratios, key=ratios.__getitem__, reverse=True)):
        top, length = (TOP + ROW * index, BARS_WIDTH * ratios[name] / max(ratios.values()))
        line = top + 14
        parts += [
            text(BARS_LEFT - 10, line, name),
            f'<rect x="{BARS_LEFT}" y="{top}" width="{length:.1f}" height="18" rx="2" fill="{BAR}"/>',
            text(BARS_LEFT + length + 6, line, f"{ratios[name]:.1f}×", "start", f' font-weight="bold" fill="{BAR}"'),
            text(SERVER_RIGHT, line, f"{figures[name]['server']:.1f}"),
            text(SLUICE_RIGHT, line, f"{figures[name]['sluice']:.2f}"),
        ]
    return "\n".join([*parts, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", type=Path)
    parser.add_argument("chart", type=Path)
    parser.add_argument("--server", default="OpenSearch", help="its name in the chart")
    arguments = parser.parse_args()
    arguments.chart.write_text(draw(json.loads(arguments.figures.read_bytes()), arguments.server), "utf-8")


if __name__ == "__main__":
    main()
