"""The manual's lists of powers are written from the entries themselves: `--record` rewrites them."""

from pathlib import Path
from textwrap import fill

import pytest

import fracas
from fracas.cli.reference import MOST_DESCRIBED, WITHOUT_RULES
from fracas.engine.entries.codes import CONDITION
from fracas.engine.entries.describing import USES
from fracas.play import lookup
from fracas.play.wording import Words
from fracas.rules import find_ruleset

FOLDER = Path(__file__).parents[2] / "docs" / "rules"
RULESETS = ["v5", "v20", "classic", "quickstart", "larp"]
WORDS = "Words for an entry"
HEAD = """# Powers in `{rules}`

<!-- Written from the entries by: scripts/test tests/release/test_power_lists.py --record -->

Every power and condition that [`{rules}`]({rules}.md) knows. `fracas rules {rules} NAME` shows any one of them.
Under a power stand its other ways, and in italics what it puts on, starts or lends. "They" are whoever bears it.
Its standing is *from the rules* if its figures were seen in a source, *unverified* if they are from memory, and
*our ruling* if the choice is ours."""


def bullet(text, depth=0):
    indent = "  " * depth
    return fill(
        text, 120, initial_indent=f"{indent}- ", subsequent_indent=f"{indent}  ", break_on_hyphens=False
    )


def entry(words, power):
    article = lookup.article(words, power, in_full=False)
    also = f" (also {', '.join(article['also'])})" * bool(article["also"])
    return "\n".join(
        [
            bullet(f"**{article['name']}**{also}. {article['text']}"),
            *(bullet(f"**({name})** {text}", 1) for name, text in article["ways"].items()),
            *(bullet(f"*{name}*: {text}", 1) for name, text in article["named"].items()),
        ]
    )


def section(words, title, powers):
    blocks = [
        f"## {title}",
        "\n".join(entry(words, each) for each in powers if each.spec["use"] not in WITHOUT_RULES),
    ]
    for use in WITHOUT_RULES:
        names = [
            each.name + f" ({each.level})" * bool(each.level) for each in powers if each.spec["use"] == use
        ]
        blocks += [fill(f"{USES[use]}: {', '.join(names)}.", 120, break_on_hyphens=False)] * bool(names)
    return "\n\n".join(filter(None, blocks))


def vocabulary(rules):
    """The words that the ruleset adds to those of every entry, with the phrases that it gives them."""
    flags = {"ignores": rules.ignores, "grants": rules.grants, "forbids": rules.forbids}
    handlers = {
        name: text.format(amount="`amount`", subject="the target") for name, text in rules.handlers.items()
    }
    tables = {
        **{
            (key, "They"): {name: flag.phrase.rstrip(",") for name, flag in own.items()}
            for key, own in flags.items()
        },
        ("requires", "It needs"): rules.requirements,
        ("until", "It lasts until"): rules.endings,
        ("trigger", "It fires"): rules.moments,
        ("trigger", "A reaction with only modifiers is offered"): rules.triggers,
        ("handler", "What happens"): handlers,
    }
    return [
        "\n".join(
            [f"| `{key}` | {lead} |", "|---|---|", *(f"| `{name}` | {text} |" for name, text in rows.items())]
        )
        for (key, lead), rows in tables.items()
        if rows
    ]


def page(rules):
    words = Words(find_ruleset(rules))
    powers = [each for each in words.powers.listed() if each.use != CONDITION]
    glossed = {name for each in powers for name in lookup.article(words, each, in_full=False)["named"]}
    sections = {
        discipline or "Of no Discipline": [each for alike in levels.values() for each in alike]
        for discipline, levels in lookup.by_discipline(words, powers).items()
    }
    conditions = [
        each for each in words.powers.listed() if each.use == CONDITION and each.name not in glossed
    ]
    sections["Other conditions"] = sorted(conditions, key=lambda each: each.key)
    contents = ", ".join(
        f"[{title}](#{title.lower().replace(':', '').replace(' ', '-')})" for title in [*sections, WORDS]
    )
    blocks = [section(words, title, listed) for title, listed in sections.items()]
    blocks += [f"## {WORDS}", "For [a power of your own](../powers.md).", *vocabulary(words.powers.rules)]
    return "\n\n".join([HEAD.format(rules=rules), contents, *blocks]) + "\n"


def has_a_list(rules):
    """A few powers fit on the ruleset's own page."""
    return (FOLDER / f"{rules}-powers.md").exists() or len(fracas.describe(rules)["powers"]) > MOST_DESCRIBED


@pytest.mark.parametrize("rules", [each for each in RULESETS if has_a_list(each)])
def test_the_manual_lists_the_powers_as_they_are(rules, request):
    path, today = FOLDER / f"{rules}-powers.md", page(rules)
    if request.config.option.record:
        path.write_text(today, encoding="utf-8", newline="\n")
    recorded = path.read_text(encoding="utf-8") if path.exists() else ""
    assert recorded.splitlines() == today.splitlines(), f"{path.name} is stale: --record"


@pytest.mark.parametrize("rules", RULESETS)
def test_a_list_names_every_entry_of_its_ruleset(rules):
    written = " ".join(page(rules).split())
    assert [
        each.name for each in Words(find_ruleset(rules)).powers.listed() if each.name not in written
    ] == []
