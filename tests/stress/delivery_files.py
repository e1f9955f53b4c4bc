"""What the long checks of delivery share."""

import json
from pathlib import Path


def write_pipeline(path: Path, *processors: dict) -> Path:
    path.write_text(json.dumps({"processors": processors}))
    return path


def whole_lines(data: bytes) -> list[dict]:
    """The JSON lines, less those that a kill cut short."""
    values = []
    for line in data.splitlines():
        try:
            values.append(json.loads(line))
        except ValueError:
            continue
    return values
