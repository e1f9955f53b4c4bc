"""Each processor that both sides have: its options, and values that suit it."""

import json
import re
from collections.abc import Callable, Iterator
from ipaddress import IPv4Address, IPv6Address
from random import Random
from typing import Any

from engines import Json, Server, Trial
from values import NUMBERS, TEXTS, Maker, damaged, document_with, joined, path, scalar, some_of, value, words

FLAG = [True, False]
Recipe = tuple[Json, Maker]

REGEXES = [",", " ", r"\s+", r"\.", "[,;]", "a|b", "(a)(b)?", r"\d+", "^", "$", r"\b", "(?i)É", r"\W", "a*", ".", ""]
REGEXES += [r"(?<n>\w)\1", r"(?<=a)", r"\p{L}+", r"[^\x00-\x7f]", "(?m)^.", "(?s).$", r"\R", r"a++b", r"\Q.\E", "("]
REGEX_TEXT = joined([*"aab,; .1\né", "É", "aa", "23", "\r\n", "日", "😀"])
NUMBER_TEXT = joined(
    [*"0011259-+.. ", *words("e E 0x f d L _ NaN Infinity true FALSE 2147483648 9223372036854775807 ٣")], 4
)
HTML = words(
    "<b> </b> <p> </p> <br/> <!-- --> <script> </script> <style> </style> <![CDATA[ ]]> &amp; &lt &#233; &#x1F600;"
)
HTML += ["<a href='x>y'>", "<", ">", "&", "&nbsp;", "&bogus;", "text", " ", "é", "<?xml ?>", "<!DOCTYPE x>", "<DIV\n>"]
AGENTS = [
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/#.0.#.# Safari/537.36",
    "Mozilla/5.0 (X11; Ubuntu; Linux x86_64; rv:#.0) Gecko/20100101 Firefox/#.0",
    "Mozilla/5.0 (iPhone; CPU iPhone OS #_# like Mac OS X) AppleWebKit/605.1.15 Version/#.# Mobile/15E148 Safari/604.1",
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_#_#) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/#.# Safari/605.1",
    "Mozilla/5.0 (Linux; Android #; SM-G9#F Build/R16NW) AppleWebKit/537.36 Chrome/#.0.#.# Mobile Safari/537.36",
    "Mozilla/4.0 (compatible; MSIE #.0; Windows NT 6.1; Trident/4.0)",
    "Mozilla/5.0 (compatible; Googlebot/#.#)",
    *words("curl/#.#.# Wget/#.# python-requests/#.#.# Go-http-client/#.# okhttp/#.#.# unknown-é"),
]


def address(rng: Random) -> str:
    four = ".".join(str(rng.randrange(256)) for _ in range(4))
    six = f"{rng.choice(['2001', '2a02', '2607', 'fe80'])}:{rng.randrange(0x5000):x}::{rng.randrange(99)}"
    text = rng.choice([four, four, four, six, f"::ffff:{four}"])
    return damaged(rng, text, "0:.g") if rng.random() < 0.1 else text


def field_template(rng: Random) -> str:
    return path(rng) if rng.random() < 0.85 else rng.choice(["{{c}}", "a.{{c}}", "{{{b}}}.x", "_ingest.x", "_routing"])


def constant(rng: Random) -> Any:
    made = value(rng, leaf=lambda rng: rng.choice([scalar(rng), scalar(rng), "{{" + path(rng) + "}}"]))
    return "{{a}}" if made is None else made


def reading(rng: Random, **options: Any) -> Json:
    """The options of a processor that reads one field and writes it or another."""
    return {"field": path(rng)} | some_of(rng, target_field=[path(rng)], ignore_missing=FLAG) | options


def without(options: Json, name: str) -> Json:
    return {key: option for key, option in options.items() if key != name}


def json_text(rng: Random) -> str:
    text = json.dumps(value(rng), ensure_ascii=rng.random() < 0.5)
    return damaged(rng, text, '{}[]",:\\ 0-.ex') if rng.random() < 0.3 else text


def dissect(rng: Random) -> Recipe:
    keys = words("x y z x.k +x +x/2 +x/1 ?skip x-> -> *r &r") + [""]
    chosen = rng.sample(keys, rng.randint(1, 4))
    chosen += [other for key, other in (("*r", "&r"), ("&r", "*r")) if key in chosen and other not in chosen]
    delimiters = rng.choices([" ", " ", ",", "--", "] [", "é"], k=len(chosen) + 1)
    for end in (0, -1):
        delimiters[end] *= rng.random() < 0.3
    pattern = delimiters[0] + "".join(f"%{{{key}}}{after}" for key, after in zip(chosen, delimiters[1:], strict=True))

    def text(rng: Random) -> str:
        fields = [rng.choice(["p", "qq", "", "日", "u v", "1,2"]) for _ in chosen]
        gaps = [delimiter * rng.choice([1] * 8 + [0, 2, 3]) for delimiter in delimiters]
        return gaps[0] + "".join(map(str.__add__, fields, gaps[1:]))

    options = reading(rng, pattern=pattern) | some_of(rng, append_separator=[" ", "é"])
    return without(options, "target_field"), text


def kv(rng: Random) -> Recipe:
    options = reading(rng, field_split=rng.choice([" ", "&", r"\s+", "[& ]"]), value_split=rng.choice(["=", "[=:]"]))
    options |= some_of(rng, include_keys=[["k", "a"]], exclude_keys=[["k"], []], prefix=["p_", "p."])
    options |= some_of(rng, trim_key=[" ", "<k"], trim_value=['"', r"\s>"], strip_brackets=FLAG)

    def pair(rng: Random) -> str:
        key = rng.choice(["k", "k", "a", "m.n", "m", "é", "<k", "", "x"])
        return key + rng.choice("======: ") + rng.choice(["1", "v", '"q"', "(r)", "<s>", "", "a=b", "['t']", "日"])

    separator = "&" if options["field_split"] == "&" else " "
    return options, lambda rng: separator.join(pair(rng) for _ in range(rng.randint(1, 4)))


def csv(rng: Random) -> Recipe:
    options = without(reading(rng, target_fields=rng.sample(["x", "y", "z.k", "a"], rng.randint(1, 4))), "target_field")
    options |= some_of(rng, separator=[";", "\t", " "], quote=["'"], trim=FLAG, empty_value=["", "none", 0])
    quote, separator = options.get("quote", '"'), options.get("separator", ",")
    return options, joined(["p", "é", " ", "\t", "\n", quote, f"{quote}q{separator}{quote}", "12", *[separator] * 4])


def community_id(rng: Random) -> Recipe:
    names = words("source_ip source_port destination_ip destination_port icmp_type icmp_code iana_number transport")

    def flow(rng: Random) -> Json:
        protocol = rng.choice(
            [
                {"iana_number": rng.choice([1, 6, 17, 58, 132])},
                {"transport": rng.choice(["tcp", "UDP", "icmp", "sctp"])},
            ]
        )
        six = rng.random() < 0.3
        ends = [str(IPv6Address(rng.getrandbits(128)) if six else IPv4Address(rng.getrandbits(32))) for _ in range(2)]
        return protocol | {
            "source_ip": ends[0],
            "destination_ip": rng.choice(ends),
            "source_port": rng.choice([1, 80, 63335, rng.randrange(1, 63336)]),
            "destination_port": rng.choice([53, 80, rng.randrange(1, 63336)]),
            "icmp_type": rng.choice([0, 3, 8, 9, 10, 13, 14, 15, 17, 18, 128, 129, 130, 133, 134, 135, 136, 144]),
            "icmp_code": rng.randrange(4),
        }

    return {name: f"a.{name}" for name in names} | {"target_field": "id"} | some_of(rng, seed=[1, 65535]), flow


def date_index_name(rng: Random) -> Recipe:
    options = {"field": path(rng), "date_rounding": rng.choice("yMwdhms"), "date_formats": ["ISO8601", "UNIX_MS"]}
    options |= some_of(rng, index_name_prefix=["logs-", "{{c}}-"], index_name_format=["yyyyMM", "yyyy.MM.dd HH"])
    options |= some_of(rng, timezone=["+02:00", "America/New_York"])
    texts = ["2021-03-14T09:26:53.123Z", "2020-12-31T23:59:59-08:00", "2021-02-30", "2021", 1615714013123, "soon"]
    return options, lambda rng: rng.choice(texts)


def foreach(rng: Random) -> Recipe:
    kind = rng.choice(words("uppercase trim convert split gsub urldecode"))
    inner, make = RECIPES[kind](rng)
    inner = without(inner, "target_field") | {"field": "_ingest._value"}
    body = rng.choice([{kind: inner}] * 3 + [{"append": {"field": "all", "value": "{{_ingest._value}}"}}])
    # When OpenSearch's foreach itself fails, the other documents' results are lost or shifted.
    field = rng.choice("abc")
    options = {"field": field, "processor": body, "if": f"ctx.{field} instanceof List"}
    return options, lambda rng: [make(rng) for _ in range(rng.randrange(4))]


def like_items(rng: Random) -> list[Any]:
    kind = rng.choice([TEXTS, NUMBERS[:11], NUMBERS[11:15], NUMBERS[15:], FLAG])
    return rng.choices(kind, k=rng.randrange(6))


def text(rng: Random) -> str:
    return rng.choice(TEXTS) + rng.choice(TEXTS)


def byte_size(rng: Random) -> str:
    number = rng.choice(["0", "1", "12", "-1", "1024", "1.5", "8191", "9999999999", "", "+3", "x"])
    return number + rng.choice(["", "", " "]) + rng.choice(words("b kb k MB m gb G tb t pb P kib B x") + [""])


def agent(rng: Random) -> str:
    return re.sub("#", lambda _: str(rng.randint(1, 99)), rng.choice(AGENTS))


RECIPES: dict[str, Callable[[Random], Recipe]] = {
    "append": lambda rng: (
        {"field": field_template(rng), "value": constant(rng)} | some_of(rng, allow_duplicates=FLAG),
        value,
    ),
    "bytes": lambda rng: (reading(rng), byte_size),
    "community_id": community_id,
    "convert": lambda rng: (
        reading(rng, type=rng.choice(words("integer long float double string boolean auto ip"))),
        lambda rng: rng.choice([NUMBER_TEXT, NUMBER_TEXT, NUMBER_TEXT, scalar, address])(rng),
    ),
    "copy": lambda rng: (
        {"source_field": field_template(rng), "target_field": field_template(rng)}
        | some_of(rng, ignore_missing=FLAG, remove_source=FLAG, override_target=FLAG),
        value,
    ),
    "csv": csv,
    "date_index_name": date_index_name,
    "dissect": dissect,
    "dot_expander": lambda rng: (
        {"field": rng.choice(["a.b", "b.c", "a.b.c"])} | some_of(rng, path=["a", "b"]),
        lambda rng: {"a.b": value(rng), "b.c": value(rng), "a.b.c": 1, rng.choice("abc"): value(rng)},
    ),
    "drop": lambda _: ({}, value),
    "fail": lambda rng: ({"message": rng.choice(["no", "bad {{a}}", "é {{{b.c}}}"])}, value),
    "foreach": foreach,
    "grok": lambda rng: (
        without(
            reading(rng, patterns=rng.sample(GROK_PATTERNS, 2), pattern_definitions={"OWN": "[ab]+"}), "target_field"
        )
        | some_of(rng, trace_match=FLAG),
        joined(words("12 -3 4.5 ab true é 99999999999") + [" "] * 3, 4),
    ),
    "gsub": lambda rng: (
        reading(rng, pattern=rng.choice(REGEXES), replacement=rng.choice(["", "-", "[$0]", "$1", "${n}", r"\$", "é"])),
        REGEX_TEXT,
    ),
    "html_strip": lambda rng: (reading(rng), joined(HTML, 6)),
    "join": lambda rng: (without(reading(rng, separator=rng.choice(["-", "", "é"])), "ignore_missing"), like_items),
    "json": lambda rng: (
        # OpenSearch adds to the root only from a field at the top.
        {"field": path(rng), "strict_json_parsing": rng.random() < 0.3}
        | rng.choice([{}, {"target_field": path(rng)}, {"field": "a", "add_to_root": True}]),
        json_text,
    ),
    "kv": kv,
    "lowercase": lambda rng: (reading(rng), text),
    "remove": lambda rng: (
        {"field": rng.choice([field_template(rng), [path(rng), path(rng)]])} | some_of(rng, ignore_missing=FLAG),
        value,
    ),
    "remove_by_pattern": lambda rng: (
        {rng.choice(["field_pattern", "exclude_field_pattern"]): rng.choice(["a*", "*c", ["b", "é*"], "*"])},
        value,
    ),
    "rename": lambda rng: (
        {"field": field_template(rng), "target_field": field_template(rng)}
        | some_of(rng, ignore_missing=FLAG, override=FLAG),
        value,
    ),
    "set": lambda rng: (
        {"field": field_template(rng), "value": constant(rng)} | some_of(rng, override=FLAG, ignore_empty_value=FLAG),
        value,
    ),
    "sort": lambda rng: (without(reading(rng), "ignore_missing") | some_of(rng, order=["asc", "desc"]), like_items),
    "split": lambda rng: (
        reading(rng, separator=rng.choice(REGEXES)) | some_of(rng, preserve_trailing=FLAG),
        REGEX_TEXT,
    ),
    "trim": lambda rng: (reading(rng), text),
    "uppercase": lambda rng: (reading(rng), text),
    "urldecode": lambda rng: (reading(rng), joined(words("a + % %20 %2 %zz %C3%A9 %C3 %F0%9F%98%80 %FF %-1 %+1 é"), 4)),
    "user_agent": lambda rng: (
        reading(rng) | some_of(rng, properties=[["name", "os"], ["device", "original", "version"]]),
        agent,
    ),
}
GROK_PATTERNS = ["%{INT:x:int}", "^%{NUMBER:x.y:float} ?%{WORD:z}?", "%{OWN:a}|%{INT:b:long}", "(?<n>é)%{DATA:x}$"]
GROK_PATTERNS += ["%{WORD:x:boolean} %{NOTSPACE:y:double}", "%{INT:x} %{WORD:x}", r"\A%{GREEDYDATA:a.b}"]


def trial_of(rng: Random, kind: str, options: Json, make: Maker) -> Trial:
    if kind == "community_id":  # OpenSearch's is a separate work, with its own checks: only whole flows compare
        return Trial.of(kind, options, [{"a": make(rng)} for _ in range(50)])
    field = "a" if kind == "dot_expander" else options.get("field", options.get("source_field", "a"))
    field = field if isinstance(field, str) and field[0] != "_" and "{" not in field else "a"
    return Trial.of(kind, options, [document_with(rng, field, make) for _ in range(50)])


def trials(rng: Random, _server: Server) -> Iterator[Trial]:
    while True:
        for kind, recipe in RECIPES.items():
            yield trial_of(rng, kind, *recipe(rng))


def geoip_trials(rng: Random, _server: Server) -> Iterator[Trial]:
    properties = {
        "City": words("ip country_iso_code continent_name region_iso_code region_name city_name timezone location"),
        "Country": words("ip country_iso_code country_name continent_name"),
        "ASN": words("ip asn organization_name network"),
    }
    while True:
        database = rng.choice(list(properties))
        options = reading(rng, database_file=f"GeoLite2-{database}.mmdb")
        options |= some_of(rng, first_only=FLAG, properties=[rng.sample(properties[database], 3)])
        yield trial_of(rng, "geoip", options, address)
