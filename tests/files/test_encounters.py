import json

import pytest

import fracas
from fracas.api.encounters import import_notes
from fracas.cli.main import main
from tests.files.specimens import ENCOUNTER, GRAPEVINE, RULESETS, SPREADSHEET, progeny


@pytest.fixture
def write(tmp_path):
    def to(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return to


def cast(path):
    return fracas.load(path).to_dict()["combatants"]


@pytest.mark.parametrize(
    "saved",
    [
        ENCOUNTER.replace("\n", "\r\n").encode("utf-16"),
        ENCOUNTER.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t"),
        ENCOUNTER.replace(": ", ":\xa0"),
        ENCOUNTER.replace("strength: 4", 'STRENGTH : " 4.0"').replace("dodge_tie: miss", "Dodge-Tie: Miss"),
        f"```yaml\n{ENCOUNTER}```\n",
    ],
)
def test_an_encounter_reads_alike_however_it_was_saved(saved, write):
    assert fracas.load(write("a", saved)).to_dict() == fracas.load(write("b", ENCOUNTER)).to_dict()


def test_json_may_have_tabs_comments_and_trailing_commas(write):
    text = '// ours\n{\n\t"rules": "v5",\n\t// them\n\t"combatants": [{"name": "\\ud83e\\udddb", "side": "a"},],\n}'
    assert cast(write("a.json", text))[0]["name"] == "\N{VAMPIRE}"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("strength", "strenght", r"line 9: combatants\[1\].traits.strenght: .*Did you mean 'strength'"),
        ("rules: v5", "rules: v6", "line 1: rules: unknown ruleset"),
        ("rules: v5", "", "'rules' is missing"),
        ("[knife]", "[knife", "line 11: .*closing bracket"),
        ("    side: coterie", "    side: a\n    side: b", "line 9: 'side' is given twice"),
        ("who: Zoë", "who: Zoe", "line 5: .*Did you mean 'Zoë'"),
        ("name: Behind the club", "version: 2", "line 2: .*newer Fracas"),
    ],
)
def test_a_mistake_is_given_its_file_line_and_likely_fix(old, new, message, write):
    with pytest.raises(fracas.FracasError, match=f"fight.yaml.*{message}"):
        fracas.load(write("fight.yaml", ENCOUNTER.replace(old, new)))


@pytest.mark.parametrize("rules", RULESETS)
def test_house_rules_add_weapons_in_every_ruleset(rules, write):
    damage = "" if rules == "quickstart" else ", damage: 4"
    write("table/ours, all.yaml", f"weapons:\n- {{name: harpoon, type: thrown{damage}}}")
    text = f"rules: {rules}\nhouse_rules: table\\ours, all.yaml\ncombatants: [{{name: A, side: a, weapons: [Harpoon]}}]"
    assert cast(write("fight.yaml", text))[0]["weapons"][0]["type"] == "thrown"


def test_later_house_rules_and_then_the_encounter_outrank_earlier_ones(write):
    write(
        "a.yaml",
        "options: {order: advanced, core_book: true}\narmor: {coat: {rating: 1}}\nweapons: {knife: {damage: 5}}",
    )
    write("b.yaml", "armour: [{name: coat, rating: 3}]")
    text = "rules: v5\nhouse_rules: [a.yaml, b.yaml]\noptions: {order: basic}\ncombatants:\n"
    read = fracas.load(
        write("c.yaml", text + "- {name: A, side: a, armor: coat, weapons: [knife]}")
    ).to_dict()
    (who,) = read["combatants"]
    assert (read["options"]["order"], read["options"]["core_book"]) == ("basic", True)
    assert (who["armor"]["rating"], who["weapons"][0]["damage"], who["weapons"][0]["piercing"]) == (
        3,
        5,
        True,
    )


@pytest.mark.parametrize(
    ("house", "message"),
    [("\noptions: {ordr: basic}", "line 2: .*'order'"), ("rules: v20", "for 'v20', not v5")],
)
def test_a_mistake_in_house_rules_is_blamed_on_their_own_file(house, message, write):
    write("house.yaml", house)
    with pytest.raises(fracas.FracasError, match=f"house.yaml.*{message}"):
        fracas.load(write("fight.yaml", ENCOUNTER + "house_rules: house.yaml"))


def test_a_named_file_brings_its_characters_with_the_entrys_changes(write):
    write("zoe.json", json.dumps(progeny()))
    write("all.csv", SPREADSHEET)
    entries = (
        "- {file: zoe.json, side: a, name: Z, traits: {strength: 5}}\n- {file: all.csv, side: b, name: theo}"
    )
    path = write("fight.yaml", f"rules: v5\ncombatants:\n{entries}")
    zoe, theo = cast(path)
    assert (zoe["name"], zoe["traits"]["strength"], zoe["traits"]["brawl"], theo["side"]) == ("Z", 5, 3, "b")
    assert len(fracas.check(path)["notes"]) == 2


def test_a_mistake_after_a_named_file_keeps_its_own_line_and_number(write):
    write("all.csv", SPREADSHEET)
    with pytest.raises(fracas.FracasError, match=r"line 4: combatants\[2\].hungr"):
        fracas.load(
            write("a", "rules: v5\ncombatants:\n- {file: all.csv, side: a}\n- {name: B, side: b, hungr: 1}")
        )


def test_what_import_prints_can_be_named_in_an_encounter(write, capsys):
    assert main(["import", str(write("larp.gex", GRAPEVINE))]) == 0
    printed = capsys.readouterr()
    write("coterie.yaml", printed.out)
    assert "Howler\n  Skipped" in printed.err
    path = write("fight.yaml", "rules: larp\ncombatants: [{file: coterie.yaml}, {like: thug, side: b}]")
    assert [(who["name"], who["player"]) for who in cast(path)] == [
        ("Renée", True),
        ("Sam", True),
        ("Thug", False),
    ]


def test_an_encounter_that_names_itself_is_refused(write):
    with pytest.raises(fracas.FracasError, match="cannot name characters in turn"):
        fracas.load(write("a.yaml", "rules: v5\ncombatants: [{file: a.yaml}]"))


def test_one_unreadable_file_does_not_lose_the_others(write):
    result = fracas.import_characters([write("a.pdf", "%PDF-1.4"), write("b.csv", SPREADSHEET)])
    assert len(result["combatants"]) == 2
    assert "PDF is damaged" in result["notes"][-1]["skipped"]


def test_a_saved_fight_opens_after_an_editor_has_sorted_and_recoded_it(write):
    fight = fracas.start(write("fight.yaml", ENCOUNTER), seed=1)
    saved = json.dumps(fight.to_dict(), indent=2, sort_keys=True).encode("utf-16")
    assert fracas.resume(write("save.json", saved)).prompts == fight.prompts


@pytest.mark.parametrize("rules", RULESETS)
def test_every_ruleset_has_the_foes_that_storytellers_reach_for(rules):
    foes = [
        "bystander",
        "thug",
        "police officer",
        "swat",
        "hunter",
        "guard dog",
        "ghoul",
        "fledgling",
        "ancilla",
        "elder",
    ]
    fight = fracas.start(
        {
            "rules": rules,
            "combatants": [{"like": foe, "side": f"side {at % 2}"} for at, foe in enumerate(foes)],
        },
        seed=1,
    )
    fight.finish()
    assert fight.over


@pytest.mark.parametrize("content", ["", "# to come\n", "rules: v5\noptions:\n"])
def test_a_house_rules_file_with_nothing_in_it_is_said(write, content):
    write("house.yaml", content)
    encounter = fracas.load(
        write("a.yaml", "rules: v5\nhouse_rules: house.yaml\ncombatants: [{name: A, side: a}]")
    )
    (note,) = import_notes(encounter)
    assert note["name"].endswith("house.yaml")
    assert "holds no house rules" in note["warnings"][0]
