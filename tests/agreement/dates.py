"""Date patterns: printing, parsing of those texts and of damaged copies, and java.time in scripts."""

import json
import random
import re
from collections.abc import Iterator

from engines import Server, Trial, results
from values import damaged, words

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
    "ZonedDateTime ZonedDateTime Instant LocalDate LocalTime LocalDateTime OffsetDateTime OffsetTime Year YearMonth"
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
    return date + rng.choice([" ", "'T'", ":"]) + rng.choice(CLOCKS) + rng.choice(FRACTIONS) + rng.choice(OFFSETS)


def is_named(pattern: str) -> bool:
    return pattern.removeprefix("strict_") in NAMED_WITH_STRICT or pattern in NAMED


def formatter_of(pattern: str) -> str:
    return f"DateTimeFormatter.ofPattern({json.dumps(pattern)}, Locale.US)"


def random_instant(rng: random.Random) -> str:
    year = rng.choice([rng.randint(1971, 2036), rng.randint(2015, 2026), rng.randint(2038, 2600)])
    fraction = rng.choice(["", ".5", ".123", ".000456", ".123456789"])
    date = f"{year}-{rng.randint(1, 12):02}-{rng.randint(1, 28):02}"
    return f"{date}T{rng.randint(0, 23):02}:{rng.randint(0, 59):02}:{rng.randint(0, 59):02}{fraction}Z"


def random_expression(rng: random.Random) -> str:
    kind = rng.choice(CLASSES)

    def zoned() -> str:
        return f"Instant.parse(ctx.{rng.choice(['at', 'other'])}).atZone(ZoneId.of(ctx.zone))"

    def value() -> str:
        return f"{kind}.from({zoned()})"

    amount = "(long) ctx.amount"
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


def printing(rng: random.Random, pattern: str) -> Trial:
    zone = rng.choice(ZONES)
    sources = [{"at": random_instant(rng)} for _ in range(12)]
    # The processor prints in the root locale, which has no full names; a script prints in English.
    if is_named(pattern) or ("zzzz" not in pattern and rng.random() < 0.5):
        options = {"field": "at", "target_field": "out", "formats": ["ISO8601"], "timezone": zone}
        return Trial.of("date", options | {"output_format": pattern}, sources)
    script = f"ctx.out = Instant.parse(ctx.at).atZone(ZoneId.of('{zone}')).format({formatter_of(pattern)})"
    return Trial.of("script", {"source": script}, sources)


def parsing(rng: random.Random, pattern: str, texts: list[str]) -> Trial:
    options = {"field": "text", "formats": [pattern], "output_format": "uuuu-MM-dd HH:mm:ss.n XXXXX"}
    # Given a timezone, OpenSearch ignores the one that a pattern reads from the text.
    if pattern in SPECIAL or not (is_named(pattern) or re.search("[XxZzVO]", pattern)):
        options["timezone"] = rng.choice(ZONES)
    texts = texts + [damaged(rng, text, "0123456789" * 2 + " +-:Z") for text in texts * 3]
    return Trial.of("date", options, [{"text": text} for text in texts])


SPECIAL = {
    "ISO8601": lambda rng: (
        random_instant(rng)[: rng.choice([4, 7, 10, 13, 16, 19, -1])] + rng.choice(["", "Z", "+01:00", "-0530", "+02"])
    ),
    "UNIX": lambda rng: str(rng.randint(-(10**6), 2**32)) + rng.choice(["", ".5", ".123", ".123456"]),
    "UNIX_MS": lambda rng: str(rng.randint(-(10**9), 2**42)),
    "TAI64N": lambda rng: rng.choice(["", "@"]) + f"40000000{rng.randrange(2**31):08x}{rng.randrange(10**9):08x}",
}


def trials(rng: random.Random, server: Server) -> Iterator[Trial]:
    while True:
        for _ in range(4):
            pattern = random_pattern(rng)
            yield (printer := printing(rng, pattern))
            if texts := [result.document["out"] for result in results(server, printer) if result.document]:
                yield parsing(rng, pattern, texts)
            sources = [
                {"at": random_instant(rng), "other": random_instant(rng), "zone": rng.choice(ZONES), "amount": amount}
                for amount in [0, 1, 2, 12, 24, 31, 53, 366, -1, -40, 5000, 123456789]
            ]
            yield Trial.of("script", {"source": f"ctx.out = '' + {random_expression(rng)}"}, sources)
        name = rng.choice(list(SPECIAL))
        yield parsing(rng, name, [SPECIAL[name](rng) for _ in range(12)])
