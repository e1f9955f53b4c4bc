"""Whatever nests: as deep as the limits allow, far deeper, and one kind inside another."""

from trial import ENDS, OK, Trial, foreach, nest, one, pipeline, script, step, text

FAR = 100_000

WALKERS = {
    "set": step("set", field="b", copy_from="a"),
    "template": step("set", field="b", value="{{a}} {{#toJson}}a{{/toJson}}"),
    "append": step("append", field="a", copy_from="a", allow_duplicates=False),
    "rename": step("rename", field="a", target_field="b.c.d"),
    "remove": step("remove", keep=["a" + ".a" * 900]),
    "convert": step("convert", field="a", type="string"),
    "fingerprint": step("fingerprint", fields=["a"]),
    "dot_expander": step("dot_expander", field="*"),
    "join": step("join", field="a", separator=","),
    "sort": step("sort", field="a"),
    "explode": step("explode", field="a"),
    "normalize": step("normalize_for_stream"),
    "copy": step("copy", source_field="a", target_field="b"),
    "fail": step("fail", message="{{a}}"),
    "equals": script("ctx.b = [ctx.a.hashCode(), ctx.a.toString().length(), Json.load(Json.dump(ctx.a)) == ctx.a]"),
    "condition": step("drop", **{"if": "[].add(ctx.a) && new HashSet([ctx.a]).isEmpty()"}),
    "recursion": script(
        "boolean f(def v) { if (v instanceof Map) v.values().removeIf(x -> f(x));"
        " else if (v instanceof List) v.removeIf(x -> f(x)); return v == null } f(ctx)"
    ),
}

SCRIPTS = {
    "parentheses": lambda n: "ctx.r = " + nest("(", "1", ")", n),
    "lists": lambda n: "ctx.r = " + nest("[", "1", "]", n),
    "maps": lambda n: "ctx.r = " + nest("['a':", "1", "]", n),
    "blocks": lambda n: nest("if (ctx.a == null) {", "ctx.r = 1", "}", n),
    "loops": lambda n: "".join(f"for (def v{i} : [1]) " for i in range(n)) + "ctx.r = 1",
    "try": lambda n: nest("try {", "ctx.a.b = 1", "} catch (IllegalStateException e) {}", n),
    "negations": lambda n: "ctx.r = " + "!" * n + "true",
    "casts": lambda n: "ctx.r = " + "(def)" * n + "1",
    "sums": lambda n: "def a = 1; ctx.r = a" + " + a" * n,
    "or": lambda n: "ctx.r = ctx.a == 0" + " || ctx.a == ctx.b" * n,
    "else if": lambda n: "if (ctx.a == 0) ctx.r = 1; else " * n + "ctx.r = 2",
    "conditionals": lambda n: "ctx.r = " + "ctx.a == 0 ? 1 : " * n + "2",
    "elvis": lambda n: "ctx.r = " + "ctx.a ?: " * n + "2",
    "fields": lambda n: "ctx.r = ctx" + "?.a" * n,
    "calls": lambda n: "ctx.r = 'a'" + ".trim()" * n,
    "arguments": lambda n: "ctx.r = " + nest("String.valueOf(", "1", ")", n),
    "assignments": lambda n: "def a; " + "a = " * n + "1",
    "lambdas": lambda n: "".join(f"[1].forEach(v{i} -> " for i in range(n)) + "1" + ")" * n,
    "dimensions": lambda n: "def a = new int" + "[1]" * n + "; return",
    "functions": lambda n: "".join(f"int f{i}() {{ f{i + 1}() }} " for i in range(n)) + f"int f{n}() {{ 1 }} f0()",
}

PATTERNS = {
    "groups": lambda n: nest("(", "a", ")", n),
    "loops": lambda n: nest("(?:", "a", ")*", n),
    "counts": lambda n: nest("(?:", "a", "){1,2}", n),
    "alternatives": lambda n: nest("(?:b|a", "a", ")", n),
    "looks": lambda n: nest("(?=(?>", "a", "))", n // 2),
    "classes": lambda n: nest("[a", "b", "]", n),
    "quantifiers": lambda n: "a" + "{1,2}" * n,
    "prefixes": lambda n: "|".join("a" * i + "b" for i in range(min(n * 10, 1300))),
}

# What a script can nest while it runs, and what then walks it.
GROWN = {
    "lists": "def v = []; for (int i = 0; i < 200000; i++) v = [v];",
    "cycle": "def v = [:]; v.a = v;",
    "optionals": "def v = 1; for (int i = 0; i < 200000; i++) v = Optional.of(v);",
    "arrays": "def v = 1; for (int i = 0; i < 200000; i++) v = new def[] {v};",
    "entries": "def v = 1; for (int i = 0; i < 200000; i++) v = new AbstractMap.SimpleEntry(1, v);",
    "sets": "def v = []; for (int i = 0; i < 200000; i++) { def s = new HashSet(), l = []; s.add(l); l.add(v); v = s }",
    "sublists": "def v = [1]; for (int i = 0; i < 200000; i++) v = v.subList(0, 1);",
    "unmodifiable": "def v = [1]; for (int i = 0; i < 200000; i++) v = Collections.unmodifiableList(v);",
    "comparators": "def c = Comparator.naturalOrder(); for (int i = 0; i < 200000; i++) c = c.reversed();"
    "def v = [2, 1]; v.sort(c);",
    "tie breakers": "def c = Comparator.naturalOrder(); for (int i = 0; i < 200000; i++) c = c.thenComparing(c);"
    "def v = [2, 1]; v.sort(c);",
    "stages": "def s = [1].stream(); for (int i = 0; i < 200000; i++) s = s.skip(0); def v = s.count();",
    "streams": "def s = [1].stream(); for (int i = 0; i < 200000; i++) s = Stream.concat(s, [].stream());"
    "def v = s.count();",
    "collectors": "def c = Collectors.toList(); for (int i = 0; i < 200000; i++) c = Collectors.mapping(x -> x, c);"
    "def v = [1].stream().collect(c);",
    "formatters": "def v = DateTimeFormatter.ofPattern('y'); for (int i = 0; i < 5000; i++)"
    " v = new DateTimeFormatterBuilder().appendOptional(v).toFormatter(); v.parse('1');",
}
USES = ["ctx.r = v", "v.hashCode()", "v.toString()", "Json.dump(v)", "String.format('%s', new def[] {v})"]


def documents():
    for shape, (before, after) in {"maps": ('{"a":', "}"), "lists": ("[", "]")}.items():
        deepest, too_deep = ('{"a":' + nest(before, "1", after, depth) + "}" for depth in (999, FAR))
        yield one(f"document of {shape}", OK, document=deepest)
        yield one(f"document of {shape}, too deep", "^failed.*(depth|nest)", document=too_deep)
        yield one(f"json of {shape}", "^failed", step("json", field="m"), document=text(too_deep))
        for name, walker in WALKERS.items():
            yield one(f"{name} on deep {shape}", ENDS, walker, document=deepest)
    path = ".".join("a" * FAR)
    for name, walker in WALKERS.items():
        yield one(f"{name} on a deep path", ENDS, step("set", field="{{m}}", value=1), walker, document=text(path))
    yield one("dotted key", "^failed", WALKERS["dot_expander"], document='{"' + path + '":1}')
    yield one("kv key", "^failed", step("kv", field="m", field_split=" ", value_split="="), document=text(path + "=1"))
    yield one("html", OK, step("html_strip", field="m"), document=text("<a <!-- <![CDATA[" * 10_000))


def definitions():
    for depth in (60, 95, 190, FAR):
        yield one(f"foreach {depth} deep", ENDS, foreach(WALKERS["set"], depth), document='{"l":[1],"a":1}')
        handlers = nest('{"fail":{"message":"x","on_failure":[', WALKERS["set"], "]}}", depth)
        yield one(f"handlers {depth} deep", ENDS, handlers)
        yield one(f"value {depth} deep", ENDS, '{"set":{"field":"a","value":' + nest("[", '"{{a}}"', "]", depth) + "}}")
        for name, make in SCRIPTS.items():
            yield one(f"script of {name} {depth} deep", ENDS, script(make(depth)))
        for name, make in PATTERNS.items():
            grok, gsub = (
                step("grok", field="m", patterns=[make(depth)]),
                step("split", field="m", separator=make(depth)),
            )
            yield one(f"grok of {name} {depth} deep", ENDS, grok, document=text("a" * 300))
            yield one(f"split of {name} {depth} deep", ENDS, gsub, document=text("a" * 300))
        names = {f"P{i}": f"(?:%{{P{i + 1}}})" for i in range(depth)} | {f"P{depth}": "a"}
        yield one(
            f"grok names {depth} deep", ENDS, step("grok", field="m", patterns=["%{P0}"], pattern_definitions=names)
        )
        for tag in ("a", "url"):
            sections = step("set", field="b", value=nest("{{#" + tag + "}}", "x", "{{/" + tag + "}}", depth))
            yield one(f"sections of {tag} {depth} deep", ENDS, sections, document='{"a":true}')
        yield one(f"date format {depth} deep", ENDS, step("date", field="m", formats=[nest("[", "y", "]", depth)]))


def combinations():
    for name, grow in GROWN.items():
        for use in USES:
            yield one(f"{name}, then {use}", ENDS, script(grow + use))
    document = '{"l":[1],"a":' + nest('{"a":', "1", "}", 990) + "}"
    walk = "ctx.a.hashCode() + ctx.a.toString().length() + Json.dump(Json.load(Json.dump(ctx.a))).length()"
    for name in ("f(n + 1)", "[1].stream().map(x -> f(n + 1)).findFirst().get()", nest("(1 + ", "f(n + 1)", ")", 90)):
        body = script(
            "def f(def ctx, int n) { def w = " + walk + "; return " + name.replace("f(n", "f(ctx, n") + " } f(ctx, 0)"
        )
        loops = [pipeline(foreach(step("pipeline", name=f"p{i + 1}"))) for i in range(99)]
        yield Trial(f"pipelines, loops, {name[:20]} and a deep document", ENDS, [*loops, pipeline(body)], document)
    for use in USES[1:]:
        last = "def f(def v) { return " + nest("(1 + ", "(v.n-- > 0 ? f(v) : " + use + ")", ")", 90) + " }"
        for calls in range(20, 40):
            body = script(last + f"def v = ['n': {calls}]; v.a = [v]; f(v)")
            yield Trial(
                f"pipelines, loops, {calls} calls and {use} of a cycle", ENDS, [*loops, pipeline(body)], document
            )
    for name, make in SCRIPTS.items():
        yield one(f"script of {name} in deep loops", ENDS, foreach(script(make(95)), 64), document=document)
    for name, make in PATTERNS.items():
        inner = script("ctx.r = " + nest("!", "('a' =~ /" + make(190) + "/)", "", 180))
        yield one(f"pattern of {name} in a deep script in deep loops", ENDS, foreach(inner, 64), document=document)
    for length in (100, 5000):
        chain = [pipeline(step("pipeline", name=f"p{i + 1}")) for i in range(length - 1)]
        yield Trial(f"{length} pipelines", OK if length == 100 else "nested pipelines", [*chain, pipeline()])


def trials():
    yield from documents()
    yield from definitions()
    yield from combinations()
