"""Small files of our own, with the shapes and traps of those that other tools write."""

import io
import json

import openpyxl

import fracas

RULESETS = ["classic", "larp", "quickstart", "v20", "v5"]


def bring(content, rules=None):
    if isinstance(content, dict | list):
        content = json.dumps(content)
    return fracas.import_characters(content.encode() if isinstance(content, str) else content, rules=rules)


def one(content, rules=None):
    """The only character, and everything that was said of it as one text."""
    result = bring(content, rules)
    (character,) = result["combatants"]
    return character, said(result)


def said(result):
    return json.dumps(result["notes"], ensure_ascii=False)


def has(character, **expected):
    assert {key: character.get(key) for key in expected} == expected


def in_full(result):
    """The first character as the rules read it, with its gear spelled out."""
    return fracas.load({key: result[key] for key in ("rules", "combatants")}).to_dict()["combatants"][0]


def fight(result):
    cast = [*result["combatants"], {"like": "thug", "name": "Sparring partner", "side": "foes"}]
    live = fracas.start({"rules": result["rules"], "combatants": cast}, seed=1)
    live.finish()
    return live


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def values(**dots):
    return {key: {"value": value} for key, value in dots.items()}


def item(kind, name, **system):
    return {"type": kind, "name": name, "system": system}


def progeny(**changes):
    powers = [
        ("Rapid Reflexes", "celerity", 1),
        ("Cat's Grace", "celerity", 1),
        ("Resilience", "fortitude", 1),
    ]
    return {
        "version": 3,
        "name": "Zoë",
        "attributes": {"strength": 4, "dexterity": 3, "stamina": 3, "composure": 2, "resolve": 3},
        "skills": {"brawl": 3, "animal ken": 1, "melee": 0},
        "skillSpecialties": [{"skill": "brawl", "name": "Grappling"}],
        "predatorType": {"pickedSpecialties": [{"skill": "intimidation", "name": "Stickups"}]},
        "disciplines": [{"name": name, "discipline": of, "level": level} for name, of, level in powers],
        "bloodPotency": 2,
        "generation": 12,
        "humanity": 6,
        "maxHealth": 7,
        "willpower": 5,
        "ephemeral": {
            "hunger": 3,
            "superficialDamage": 2,
            "aggravatedDamage": 1,
            "superficialWillpowerDamage": 1,
            "aggravatedWillpowerDamage": 2,
            "humanityStains": 1,
        },
    } | changes


def wod5e(kind="vampire", **changes):
    system = {
        "attributes": values(strength=3, stamina=4, composure=2, resolve=3),
        "skills": values(brawl=2, animalken=1),
        "health": {"max": 7, "superficial": 2, "aggravated": 1, "value": 1},
        "willpower": {"max": 5, "superficial": 1, "aggravated": 0, "value": 5},
        "hunger": {"value": 1},
        "humanity": {"value": 6},
        "blood": {"potency": 2},
        "disciplines": values(sorcery=1, alchemy=0, potence=2),
    }
    items = [
        item("power", "Prowess", discipline="potence", level=2),
        item("power", "Corrosive Vitae", discipline="sorcery", level=1),
        item("weapon", "Old revolver", weaponvalue=3, weaponType="ranged"),
        item("armor", "Vest", armorvalue=4),
    ]
    return {"name": "Theo", "type": kind, "system": system | changes, "items": items}


def wod20_legacy(**changes):
    system = {
        "attributes": {
            "strength": {"value": 3, "total": 3, "speciality": "Iron grip"},
            "dexterity": {"value": 4, "total": 3},
        },
        "abilities": {"talent": values(brawl=2, athletics=3), "skill": values(firearms=1, animalken=0)},
        "advantages": {"willpower": {"permanent": 6, "temporary": 4}, "bloodpool": {"temporary": 9}},
        "health": {"damage": {"bashing": 1, "lethal": 2, "aggravated": 0}},
        "generation": "12",
        "generationmod": 2,
    }
    items = [
        item("Power", "Fortitude", type="wod.types.discipline", value=2),
        item("Power", "Fortitude", type="wod.types.disciplinepower", value=0),
        item("Power", "Dominate", type="wod.types.discipline", value=0),
        item("Melee Weapon", "Sabre", damage={"attribute": "strength", "bonus": 2, "type": "lethal"}),
        item(
            "Ranged Weapon",
            "Machine pistol",
            damage={"attribute": "", "bonus": 4, "type": "lethal"},
            range=20,
            rate=3,
            clip={"value": 12, "max": 30},
            mode={"hasburst": True, "hasfullauto": False},
            isequipped=True,
        ),
        item("Armor", "Riot kit", soak={"bashing": 5, "lethal": 5}, dexpenalty=-3, isequipped=False),
        item("Armor", "Vest", soak={"bashing": 3, "lethal": 3}, dexpenalty=-1, isequipped=True),
    ]
    return {"name": "Ilse", "type": "Vampire", "system": system | changes, "items": items}


def wod20_current(splat="vampire"):
    system = {
        "settings": {"splat": splat},
        "attributes": values(strength=2, wits=4),
        "health": {"damage": {"bashing": 0, "lethal": 0, "aggravated": 1}},
        "bio": {"splatfields": {"generation": {"value": "9"}}},
    }
    items = [
        item("Ability", "Mêlée", id="melee", value=3),
        item("Advantage", "Willpower", id="willpower", permanent=7, temporary=7),
        item("Advantage", "Blood", id="bloodpool", temporary=11),
    ]
    return {"name": "Otto", "type": "PC", "system": system, "items": items}


GRAPEVINE = """<?xml version="1.0"?>
<grapevine version="3">
  <fera name="Howler"/>
  <vampire name="Renée" generation="10" blood="13" tempblood="15" willpower="4" tempwillpower="2"
    aura="1" aura="1" conscience="2" selfcontrol="4" courage="3" tempcourage="2">
    <traitlist name="Physical"><trait name="Brawny" val="2"/><trait name="Quick"/></traitlist>
    <traitlist name="Mental"><trait name="Wily" val="several"/></traitlist>
    <traitlist name="Social"/>
    <traitlist name="Negative Physical"><trait name="Clumsy"/></traitlist>
    <traitlist name="Abilities"><trait name="Melee" val="3"/><trait name="Lore: Kindred" val="2"/></traitlist>
    <traitlist name="Disciplines">
      <trait name="Celerity: Alacrity" val="3"/><trait name="Celerity: Level II: Swiftness" val="3"/>
      <trait name="Fortitude: Endurance" val="3"/><trait name="Fortitude: Mettle" val="3"/>
      <trait name="Thaumaturgy: Path of Blood: Cauldron of Blood" val="9"/>
    </traitlist>
    <traitlist name="Health Levels">
      <trait name="Healthy" val="2"/><trait name="Bruised" val="3"/><trait name="Wounded" val="2"/>
      <trait name="Incapacitated"/><trait name="Torpor"/>
    </traitlist>
    <traitlist name="Equipment">
      <trait name="Silenced Pistol" note="+1, 2 Lethal, None"/><trait name="Cane" note="+2"/>
      <trait name="Jacket" note="+0, 2 Armor Levels, Heavy"/><trait name="Cell Phone"/>
      <trait name="Phosphorus Round" note="+0, 1 Aggravated"/>
    </traitlist>
  </vampire>
  <mortal name="Sam" willpower="2" blood="0"/>
</grapevine>
"""

SPREADSHEET = (
    'Name,Strength,Dexterity,Composure,Potence,Weapons\nZoë,4,3,2,1,"knife, pistol"\nTheo,2,4,3,,sword\n'
)

ENCOUNTER = """rules: v5
name: Behind the club
options: {dodge_tie: miss}
sides:
  hunters: {goal: capture, who: Zoë}
combatants:
  - name: Zoë
    side: coterie
    traits: {strength: 4, brawl: 3}
    weapons: [knife]
    effects: [{dice: -2, turns: 3}]
  - {like: hunter, count: 2, side: hunters, armor: 4}
"""

PRINTED_V20 = """Marcus
Clan: Lasombra   Generation: 8th
Physical: Strength 4, Dexterity 3, Stamina 5
Talents: Alertness 2, Brawl (dirty fighting,
throws) 4, Subterfuge
3
Disciplines: Dominate 3, Potence 2
Backgrounds: Allies 2, Generation 5
Virtues: Self-Control/Instinct 4, Courage 5
Willpower: 9
Blood Pool/Max per Turn: 15/3
Equipment: sword, cell phone, kevlar vest
"""
