"""Painless expressions and statements, over typed variables and a document's values."""

import re
from collections.abc import Iterator
from random import Random

from engines import Json, Server, Trial
from values import NUMBERS, TEXTS, scalar, words

# A grammar. <x> stands for any form of x; the forms of LEAVES end the recursion.
LEAVES = {
    "int": words("i j i j 0 1 2 -1 31 2147483647 0x7b 010 ctx.i"),
    "long": words("n n 1L -3L 9223372036854775807L 4294967296L"),
    "double": words("d d 0.5 -0.0 1e10 2.5f 0.1f"),
    "bool": words("true false ctx.flag"),
    "text": ["s", "t", "s", "ctx.s", "'a'", "''", '"é,"', "'1'"],
    "list": ["new ArrayList(ctx.numbers)", "new ArrayList(ctx.texts)", "[3, 1, 2]", "[]"],
    "map": ["new HashMap(sorted(ctx.map))", "sorted(ctx.map)", "['b': 1, 'a': 2]", "[:]"],
    "any": words("ctx.x ctx.y ctx.x ctx.y ctx.i ctx.n ctx.d ctx.s ctx.missing"),
    "arithmetic": words("+ - * / %"),
    "bitwise": words("& | ^ << >> >>>"),
    "order": words("< <= > >= == !="),
    "class": words("String Integer Long Double Number Boolean List Map Collection"),
    "regex": [r"/\d+/", "/[a-c]/", "/^h/i", r"/(\w)(\W)?/", "/,/", "/.+/s"],
    "small": words("0 1 2 3 -1 j"),
}


def forms(text: str) -> list[str]:
    return re.split(r"\s*(?:¦|\n)\s*", text.strip())


FORMS = {
    "int": forms("""
        (<int> <arithmetic> <int>) ¦ (<int> <bitwise> <int>) ¦ (-(<int>)) ¦ (~<int>) ¦ ((int) (<long>))
        ((int) (<double>))
        ((byte) (<int>)) ¦ ((short) (<double>)) ¦ <text>.length() ¦ <text>.indexOf(<text>) ¦ <text>.lastIndexOf(<text>)
        <text>.compareTo(<text>) ¦ <text>.hashCode() ¦ Integer.parseInt(<text>) ¦ <list>.size() ¦ <list>.indexOf(<any>)
        ((int) <text>.charAt(<small>)) ¦ Integer.bitCount(<int>) ¦ Long.compare(<long>, <long>) ¦ <map>.size()
        (<bool> ? <int> : <int>) ¦ <list>.hashCode() ¦ ((int) (<any>))"""),
    "long": forms("""
        (<long> <arithmetic> <int>) ¦ (<long> <arithmetic> <long>) ¦ (<long> <bitwise> <int>) ¦ ((long) (<double>))
        Math.round(<double>) ¦ Long.parseLong(<text>) ¦ Long.parseLong(<text>, 16) ¦ ((long) (<any>))"""),
    "double": forms("""
        (<double> <arithmetic> <double>) ¦ (<double> <arithmetic> <long>) ¦ (<int> <arithmetic> <double>)
        ((float) (<double>)) ¦ Math.floor(<double>) ¦ Math.abs(<int>) ¦ Math.max(<double>, <long>) ¦ Math.sqrt(<double>)
        Math.rint(<double>) ¦ Double.parseDouble(<text>) ¦ ((double) (<any>))"""),
    "bool": forms("""
        (<int> <order> <long>) ¦ (<double> <order> <int>) ¦ (<any> <order> <any>) ¦ (<any> == <text>) ¦ (<any> != null)
        (<any> == <int>) ¦ (<bool> && <bool>) ¦ (<bool> || <bool>) ¦ (!<bool>) ¦ (<bool> ^ <bool>) ¦ (<text> =~ <regex>)
        (<text> ==~ <regex>) ¦ (<any> instanceof <class>) ¦ <text>.contains(<text>) ¦ <text>.startsWith(<text>)
        <text>.equalsIgnoreCase(<text>) ¦ <text>.isEmpty() ¦ <list>.contains(<any>) ¦ <map>.containsKey(<text>)
        <list>.equals(<list>) ¦ <list>.stream().anyMatch(e -> e == ctx.x)"""),
    "text": forms("""
        (<text> + <any>) ¦ (<text> + <double>) ¦ (<int> + <text>) ¦ (<text> + <list>) ¦ (<text> + <map>) ¦ <text>.trim()
        <text>.toUpperCase() ¦ <text>.toLowerCase() ¦ <text>.substring(<small>) ¦ <text>.substring(<small>, <small>)
        <text>.replace(<text>, <text>) ¦ String.valueOf(<any>) ¦ Integer.toHexString(<int>) ¦ Long.toString(<long>, 36)
        <regex>.matcher(<text>).replaceAll('[$0]') ¦ <text>.replaceAll(<regex>, m -> m.group().toUpperCase())
        String.join('-', ctx.texts) ¦ <list>.join(<text>)
        new StringBuilder(<text>).append(<long>).reverse().toString()
        String.format('%5d|%s|%.2f', new def[] {<int>, <any>, <double>}) ¦ <text>.encodeBase64() ¦ <text>.sha1()"""),
    "list": forms("""
        [<any>, <int>, <text>] ¦ new ArrayList(<list>.subList(0, <small>)) ¦ new ArrayList(<map>.keySet())
        new ArrayList(<map>.values()) ¦ new ArrayList(Arrays.asList(<text>.splitOnToken(',')))
        new ArrayList(Arrays.asList(<regex>.split(<text>))) ¦ new ArrayList(new HashSet(<list>))
        <list>.stream().map(e -> e + ctx.i).collect(Collectors.toList()) ¦ <list>.findAll(e -> e != ctx.x)
        <list>.stream().distinct().limit(2).collect(Collectors.toList())"""),
    "map": forms("[<text>: <any>, 'k': <list>] ¦ <list>.groupBy(e -> '' + e) ¦ <map>.findAll((k, v) -> v != null)"),
    "any": forms("""
        (<any> <arithmetic> <any>) ¦ (<any> <arithmetic> <int>) ¦ (<double> <arithmetic> <any>)
        (<any> <bitwise> <any>)
        (-<any>) ¦ (<any> ?: <text>) ¦ <any>?.a ¦ <list>[<small>] ¦ <list>.get(<small>) ¦ <map>[<text>] ¦ <map>.a
        <map>.getOrDefault(<text>, <any>) ¦ (<bool> ? <any> : <any>) ¦ ((def) (<int>)) ¦ ((def) (<double>))
        ((def) (<text>))
        ((def) <any>?.toString()) ¦ ctx.x.length() ¦ ctx.x.a"""),
    "statement": forms("""
        i <arithmetic>= <int>; ¦ n <bitwise>= <int>; ¦ d <arithmetic>= <long>; ¦ i <arithmetic>= <double>; ¦ s += <any>;
        ctx.x <arithmetic>= <any>; ¦ ctx.i++; ¦ out.add(i++ + --j); ¦ out.add(<any>); ¦ out.add(<text>);
        out.add(<bool>);
        ctx.map[<text>] = <int>; ¦ ctx.map.remove(<text>); ¦ ctx.numbers.add(<small>, <int>);
        ctx.numbers[<small>] = <long>;
        Collections.sort(ctx.texts); ¦ ctx.numbers.removeIf(e -> e % 2 == 0);
        ctx.map.values().removeIf(e -> e == null);
        if (i <order> <int>) { <statement> } else { <statement> } ¦ if (ctx.flag) { <statement> }
        for (int k = 0; k < 3; k++) { if (k == j) continue; <statement> }
        for (def item : <list>) { out.add(item); if (item == ctx.x) break; }
        for (def entry : <map>.entrySet()) { out.add(entry.getKey() + entry.getValue()); }
        while (j > 0) { j--; out.add(<int>); } ¦ do { out.add(<double>); } while (++j < 2);
        try { <statement> } catch (IllegalArgumentException failure) { out.add('caught'); }
        out.add(twice(<any>)); ¦ if (j == 2) { throw new IllegalArgumentException(<text>); }"""),
}
LEAVES["statement"] = ["out.add(j);", "i++;"]

PROLOGUE = (
    "def twice(def v) { return v + v; } Map sorted(Map m) { Map tree = new TreeMap(); tree.putAll(m); return tree; } "
    "int i = ctx.i; int j = ctx.j; long n = ctx.n; double d = ctx.d; "
    "String s = ctx.s; String t = ctx.t; List out = []; "
)


def derive(rng: Random, symbol: str, depth: int) -> str:
    ends = depth <= 0 or symbol not in FORMS or (depth == 1 and rng.random() < 0.4)
    form = rng.choice(LEAVES[symbol] if ends else FORMS[symbol])
    return re.sub(r"<([a-z]+)>", lambda inner: derive(rng, inner[1], depth - 1), form)


def source(rng: Random) -> Json:
    # OpenSearch runs a script on a copy whose maps have other capacities, so their own order is never shown.
    return {
        "i": rng.choice(NUMBERS[:11]),
        "j": rng.randint(-1, 3),
        "n": rng.choice(NUMBERS[:15]),
        "d": rng.choice(NUMBERS[15:]),
        "s": rng.choice(TEXTS),
        "t": rng.choice(TEXTS),
        "flag": rng.random() < 0.5,
        "numbers": rng.choices(NUMBERS[:8], k=rng.randrange(5)),
        "texts": rng.choices(TEXTS, k=rng.randrange(4)),
        "map": {rng.choice(TEXTS[2:9]): scalar(rng) for _ in range(rng.randrange(4))},
        "x": rng.choice([rng.choice(NUMBERS), scalar(rng), [scalar(rng)], {"a": scalar(rng)}]),
        "y": rng.choice([rng.choice(NUMBERS), scalar(rng)]),
    }


def trials(rng: Random, _server: Server) -> Iterator[Trial]:
    while True:
        sources = [source(rng) for _ in range(25)]
        expression = derive(
            rng, rng.choice(words("int long double bool text text list map any any")), rng.randint(2, 3)
        )
        statements = " ".join(derive(rng, "statement", rng.randint(2, 3)) for _ in range(2))
        body = rng.choice([f"ctx.out = {expression};"] * 2 + [f"{statements} ctx.out = [out, i, j, n, d, s];"])
        yield Trial.of("script", {"source": PROLOGUE + body}, sources)
