"""Runs collector.json, sped up, against a mock news API. Its argument is the program."""

import json
import subprocess
import sys
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler
from pathlib import Path

from mock_http import serving

HERE = Path(__file__).parent
RIVER: dict[str, object] = {
    "title": "River rises",
    "summary": None,
    "author": None,
    "source": {"name": "Example Post"},
    "published": "2026-03-01T10:00:00+01:00",
    "details": '{"words": 420}',
}
DAM = {
    "title": "Dam holds",
    "summary": "So far.",
    "author": "Desk",
    "source": {"name": "Example Times"},
    "published": "2026-03-02T08:30:00Z",
}
RESPONSES: list[tuple[int, object]] = [
    (503, {}),
    (200, {"articles": []}),
    (200, {"articles": [RIVER, {"title": "Undated", "published": "soon"}, DAM]}),
]
requests = []


def news(request: BaseHTTPRequestHandler, body: bytes) -> tuple[int, object]:
    requests.append((request.path, request.headers["X-Api-Key"], json.loads(body)))
    return RESPONSES[len(requests) - 1]


configuration = json.loads((HERE / "collector.json").read_text())
start = time.time()
with serving(news) as url:
    for options in configuration["inputs"]:
        options.update(server=url, interval_ms=20, count=3)
    finished = subprocess.run(
        [sys.argv[1], "/dev/stdin", HERE / "pipelines"],
        input=json.dumps(configuration),
        capture_output=True,
        text=True,
        timeout=60,
        check=False,
    )
print(finished.stdout, finished.stderr)
assert finished.returncode == 0

results = defaultdict(list)
for line in finished.stdout.splitlines():
    tag, document = line.split(" ", 1)
    results[tag].append(json.loads(document))

assert requests == [("/v1/headlines", "example", {"category": "world"})] * 3
river, dam = results["news.world"]
filled = {"summary": "River rises", "author": "Example Post", "details": {"words": 420}}
assert river["article"] == {**RIVER, **filled}
assert river["@timestamp"] == "2026-03-01T09:00:00.000Z"
assert river["http"]["status"] == 200
assert river["http"]["headers"]["Content-Type"] == "application/json"
assert dam["article"] == DAM
assert finished.stderr.splitlines() == [
    f"news.world {url}/v1/headlines answered 503",
    "news.world unable to parse date [soon]",
]

assert [beat["message"] for beat in results["beat.text"]] == ["alive"] * 3
assert [beat["clock"] for beat in results["beat.sequence"]] == [1, 2, 3]
assert start - 2 <= results["beat.epoch"][0]["clock"] <= time.time()
lines = [generated["message"] for generated in results["lines"]]
assert lines == ["first line", "second line", "first line"]
assert "@timestamp" in results["lines"][0]
