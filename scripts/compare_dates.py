#!/usr/bin/env python3
"""Compares sluice's dates with an OpenSearch server's, on generated patterns, texts and java.time calls.

Each round prints random instants in random formats, parses those texts and damaged copies of them, and
chains random java.time methods. Results and error messages must be equal. What OpenSearch is known to do
differently from Elasticsearch is not generated.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import subprocess
import sys
import urllib.request
from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


def words(text: str) -> list[str]:
    return text.split()


ZONES = words(
    "UTC Z +05:30 -08:00 GMT+2 Europe/Berlin America/New_York Australia/Sydney America/Los_Angeles Asia/Seoul"
)
YEARS = words("yyyy yyyy yyyy uuuu uuuu yy uu y u")
MONTHS = words("MM MM M MMM MMM MMMM LLL")
DAYS = words("dd dd d ppd")
CLOCKS = [
    "HH:mm:ss",
    "HH:mm:ss",
    "H:m:s",
    "HHmmss",
    "HH:mm",
    "HH",
    "hh:mm:ss a",
    "h:mm a",
    "kk:mm",
    "KK:mm a",
    "hh:mm",
    "HH:mm[:ss]",
    "A",
    "N",
]
FRACTIONS = ["", "", "", ".SSS", ",SSS", ".S", ".SSSSSS", ".SSSSSSSSS", "[.SSS]", "SSS", ".n"]
OFFSETS = [
    "",
    "",
    " Z",
    "X",
    "XX",
    "XXX",
    "XXXXX",
    "x",
    "xxx",
    "[XXX]",
    " z",
    " VV",
    " O",
    " OOOO",
    "ZZZZZ",
    "'Z'",
    " zzzz",
]
EXTRAS = ["", "", "", "", "EEE ", "EEEE, ", "G ", "QQQ ", "Q ", "DDD ", "F "]
NAMED = words(
    "basic_date basic_date_time basic_date_time_no_millis basic_ordinal_date basic_ordinal_date_time "
    "basic_ordinal_date_time_no_millis basic_time basic_time_no_millis basic_t_time "
    "basic_t_time_no_millis iso8601 strict_date_optional_time_nanos"
)
NAMED_WITH_STRICT = words(
    "basic_week_date basic_week_date_time basic_week_date_time_no_millis date date_hour date_hour_minute "
    "date_hour_minute_second date_hour_minute_second_fraction date_hour_minute_second_millis "
    "date_optional_time date_time date_time_no_millis hour hour_minute hour_minute_second "
    "hour_minute_second_fraction hour_minute_second_millis ordinal_date ordinal_date_time "
    "ordinal_date_time_no_millis time time_no_millis t_time t_time_no_millis week_date week_date_time "
    "week_date_time_no_millis year year_month year_month_day"
)

UNITS = words("NANOS MICROS MILLIS SECONDS MINUTES HOURS DAYS WEEKS MONTHS YEARS DECADES CENTURIES")
FIELDS = words(
    "NANO_OF_SECOND MICRO_OF_DAY MILLI_OF_SECOND SECOND_OF_DAY MINUTE_OF_HOUR MINUTE_OF_DAY HOUR_OF_AMPM "
    "CLOCK_HOUR_OF_AMPM CLOCK_HOUR_OF_DAY AMPM_OF_DAY DAY_OF_WEEK ALIGNED_DAY_OF_WEEK_IN_YEAR "
    "DAY_OF_MONTH DAY_OF_YEAR EPOCH_DAY ALIGNED_WEEK_OF_MONTH MONTH_OF_YEAR PROLEPTIC_MONTH YEAR_OF_ERA "
    "YEAR ERA INSTANT_SECONDS OFFSET_SECONDS"
)
CLASSES = words(
    "ZonedDateTime ZonedDateTime Instant LocalDate LocalTime LocalDateTime OffsetDateTime OffsetTime Year "
    "YearMonth"
)


def random_pattern(rng: random.Random) -> str:
    if rng.random() < 0.2:
        return rng.choice(NAMED + NAMED_WITH_STRICT + ["strict_" + name for name in NAMED_WITH_STRICT])
    parts = [rng.choice(YEARS), rng.choice(MONTHS), rng.choice(DAYS)]
    rng.shuffle(parts)
    parts = parts[: rng.choice([3, 3, 3, 3, 2, 1])]
    separator = rng.choice(["-", "/", " ", "."] + ([] if "ppd" in parts else [""]))
    date = rng.choice(EXTRAS) + separator.join(parts)
    if rng.random() < 0.15:
        return date
    return (
        date
        + rng.choice([" ", "'T'", ":"])
        + rng.choice(CLOCKS)
        + rng.choice(FRACTIONS)
        + rng.choice(OFFSETS)
    )


def is_named(pattern: str) -> bool:
    return pattern.removeprefix("strict_") in NAMED_WITH_STRICT or pattern in NAMED


def formatter_of(pattern: str) -> str:
    return f"DateTimeFormatter.ofPattern({json.dumps(pattern)}, Locale.US)"


def random_instant(rng: random.Random) -> str:
    year = rng.choice([rng.randint(1971, 2036), rng.randint(2015, 2026), rng.randint(2038, 2600)])
    fraction = rng.choice(["", ".5", ".123", ".000456", ".123456789"])
    return f"{year}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}T{rng.randint(0, 23):02}:{rng.randint(0, 59):02}:{rng.randint(0, 59):02}{fraction}Z"


def damaged(rng: random.Random, text: str) -> str:
    at = rng.randrange(len(text))
    return rng.choice(
        [
            text,
            text,
            text[:at],
            text[:at] + text[at + 1 :],
            text[:at] + rng.choice("0123456789 +-:Z") + text[at:],
            text[:at] + rng.choice("0123456789") + text[at + 1 :],
            text[:at] + rng.choice("2369") + text[at + 1 :],
        ]
    )


def random_expression(rng: random.Random) -> str:
    kind = rng.choice(CLASSES)

    def zoned() -> str:
        return f"Instant.parse('{random_instant(rng)}').atZone(ZoneId.of('{rng.choice(ZONES)}'))"

    def value() -> str:
        return f"{kind}.from({zoned()})"

    amount = rng.choice([0, 1, 2, 12, 24, 31, 53, 366, -1, -40, 5000, 123456789])
    unit = "ChronoUnit." + rng.choice(UNITS)
    field = rng.choice(
        ["ChronoField." + rng.choice(FIELDS)] * 4
        + [
            "IsoFields."
            + rng.choice(["DAY_OF_QUARTER", "QUARTER_OF_YEAR", "WEEK_BASED_YEAR", "WEEK_OF_WEEK_BASED_YEAR"])
        ]
        * ("Date" in kind)
        + [f"WeekFields.SUNDAY_START.{rng.choice(['weekOfMonth', 'weekOfYear', 'weekOfWeekBasedYear'])}()"]
        * ("Date" in kind)
    )
    pattern = random_pattern(rng)
    formatter = formatter_of("YYYY-ww-e W" if is_named(pattern) else pattern)
    resolving = f"{formatter}.withResolverStyle(ResolverStyle.{rng.choice(['STRICT', 'SMART', 'LENIENT'])})"
    return rng.choice(
        [
            f"{value()}.plus({amount}, {unit})",
            f"{value()}.minus(Period.of({rng.randint(-2, 2)}, {rng.randint(-14, 14)}, {rng.randint(-1, 40)}))",
            f"{value()}.plus(Duration.ofMillis({amount}).multipliedBy({rng.randint(-9999, 9999)}))",
            f"{value()}.until({value()}, {unit})",
            f"{value()}.with({field}, {amount})",
            f"{value()}.getLong({field})",
            f"{value()}.range({field})",
            f"{value()}.compareTo({value()})",
            f"{value()}.hashCode()",
            f"Duration.between({value()}, {value()})",
            f"{formatter}.format({value()})",
            f"{resolving}.parse({formatter}.format({zoned()}), {kind}::from)",
        ]
    )


def catching(index: int, processor: str, options: Json) -> Json:
    """A processor whose failure leaves its message in its result's place."""
    handler = {"set": {"field": f"out{index}", "value": "failed: {{{_ingest.on_failure_message}}}"}}
    return {processor: {**options, "on_failure": [handler]}}


def comparable(result: str) -> str:
    # Java lists a parse's leftover fields in no fixed order.
    result = re.sub(r"Etc/UTC,\d", "Etc/UTC", result.replace("empty datetime", "empty date"))
    return re.sub(r"\{[^}]*\}", lambda fields: ", ".join(sorted(fields[0][1:-1].split(", "))), result)


def is_excused(expected: str, actual: str) -> bool:
    """Whether both fail, with messages that are known to differ."""
    if not (expected.startswith("failed: ") and actual.startswith("failed: ")):
        return False
    return (
        # Elasticsearch gives no reason for the common ISO formats, and its strict years have just four digits.
        actual.endswith("all enclosed parsers")
        or (expected.endswith("at index 0") and actual.endswith("found at index 4"))
        # Java reads past the end of a GMT offset that is cut short.
        or "out of bounds for length" in expected
    )


@dataclass
class Comparison:
    url: str
    program: str
    compared: int = 0
    differing: int = 0

    def run(self, processors: list[Json], sources: list[Json]) -> list[Json]:
        """Runs both sides, reports each difference, and returns the server's documents."""
        body = json.dumps(
            {"pipeline": {"processors": processors}, "docs": [{"_source": source} for source in sources]}
        ).encode()
        request = urllib.request.Request(
            self.url + "/_ingest/pipeline/_simulate", body, {"Content-Type": "application/json"}
        )
        with urllib.request.urlopen(request) as response:
            expected: list[Json] = [entry["doc"]["_source"] for entry in json.load(response)["docs"]]
        ours = json.loads(
            subprocess.run([self.program, "simulate"], input=body, stdout=subprocess.PIPE, check=True).stdout
        )
        for theirs, entry in zip(expected, ours["docs"], strict=True):
            for index, processor in enumerate(processors):
                self.check(
                    processor,
                    theirs.get(f"in{index}"),
                    theirs[f"out{index}"],
                    entry["doc"]["_source"][f"out{index}"],
                )
        return expected

    def check(self, processor: Json, text: str | None, expected: str, actual: str) -> None:
        self.compared += 1
        if comparable(expected) == comparable(actual) or is_excused(expected, actual):
            return
        self.differing += 1
        options = {
            key: value
            for key, value in next(iter(processor.values())).items()
            if key not in ("field", "target_field", "on_failure")
        }
        print(f"{json.dumps(options)} {text!r}\n  server: {expected}\n  sluice: {actual}")


def compare_round(comparison: Comparison, rng: random.Random) -> None:
    patterns = [random_pattern(rng) for _ in range(50)]

    def date(index: int, **options: object) -> Json:
        return catching(index, "date", {"field": f"in{index}", "target_field": f"out{index}", **options})

    def printer(index: int, pattern: str) -> Json:
        zone = rng.choice(ZONES)
        # The processor prints in the root locale, which has no full names; a script prints in English.
        if is_named(pattern) or ("zzzz" not in pattern and rng.random() < 0.5):
            return date(index, formats=["ISO8601"], timezone=zone, output_format=pattern)
        source = f"ctx.out{index} = Instant.parse(ctx.in{index}).atZone(ZoneId.of('{zone}')).format({formatter_of(pattern)})"
        return catching(index, "script", {"source": source})

    printers = [printer(i, pattern) for i, pattern in enumerate(patterns)]
    printed = comparison.run(
        printers, [{f"in{i}": random_instant(rng) for i in range(len(patterns))} for _ in range(10)]
    )

    def parser(index: int, pattern: str) -> Json:
        # Given a timezone, OpenSearch ignores the text's own.
        has_zone = is_named(pattern) or re.search("[XxZzVO]", pattern)
        zone = {} if has_zone else {"timezone": rng.choice(ZONES)}
        return date(
            index, formats=[pattern], locale="en", output_format="uuuu-MM-dd HH:mm:ss.n XXXXX", **zone
        )

    parsers = [parser(i, pattern) for i, pattern in enumerate(patterns)]
    comparison.run(
        parsers,
        [{f"in{i}": damaged(rng, source[f"out{i}"]) for i in range(len(patterns))} for source in printed * 3],
    )

    scripts = [
        catching(i, "script", {"source": f"ctx.out{i} = '' + {random_expression(rng)}"}) for i in range(50)
    ]
    comparison.run(scripts, [{}])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", help="the server, such as http://127.0.0.1:9200")
    parser.add_argument("--sluice", default="build/sluice", help="the program to compare")
    parser.add_argument("--rounds", type=int, default=10, help="each is about 2,000 comparisons")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    comparison = Comparison(arguments.url, arguments.sluice)
    rng = random.Random(arguments.seed)
    for _ in range(arguments.rounds):
        compare_round(comparison, rng)
    print(f"{comparison.compared} compared, {comparison.differing} differ")
    return 1 if comparison.differing else 0


if __name__ == "__main__":
    sys.exit(main())
