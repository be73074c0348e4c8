import io

import pytest
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, TextStringObject

import fracas
from tests.files.specimens import bring, one

BLANK = {"Name": "", "Disc1": "", "Str-1": False, "Com-1": False, "Res-1": False}


class Caption(str):
    """That of a push button."""


def field(name, value):
    def entries(**parts):
        return DictionaryObject({NameObject(f"/{key}"): part for key, part in parts.items()})

    if isinstance(value, Caption):
        rest = {
            "FT": NameObject("/Btn"),
            "Ff": NumberObject(65536),
            "MK": entries(CA=TextStringObject(value)),
        }
    elif isinstance(value, bool):
        rest = {"FT": NameObject("/Btn"), "V": NameObject("/Yes" if value else "/Off")}
    else:
        rest = {"FT": NameObject("/Tx"), "V": TextStringObject(value)}
    return entries(T=TextStringObject(name), Subtype=NameObject("/Widget"), **rest)


def pdf(values, password=None):
    writer = PdfWriter()
    writer.add_blank_page(200, 200)
    if values:
        fields = ArrayObject(writer._add_object(field(*each)) for each in values.items())
        writer.root_object[NameObject("/AcroForm")] = DictionaryObject({NameObject("/Fields"): fields})
    if password is not None:
        writer.encrypt(password, "the author's", algorithm="RC4-128")
    out = io.BytesIO()
    writer.write(out)
    return out.getvalue()


def ticks(**rows):
    return {f"{row}-{box}": True for row, dots in rows.items() for box in range(1, dots + 1)}


def sheet(values, password=None):
    return pdf(BLANK | {"Name": "Inès"} | ticks(Str=3) | values, password)


def test_a_filled_sheet_gives_the_whole_character():
    rows = ticks(Sta=2, Com=2, Res=3, Fri=4, Ste=1, Stre=2, AniKen=3, Inti=5, Int=1, Disc1=2)
    words = {"Clan": "Banu Haqim", "Title": "11", "specFir": "Rifles, Pistols", "specStree": "Docks"}
    powers = {"Disc1": "Celerity", "Disc1_Ability1": "Cat's Grace", "Disc1_Ability2": "Fleetness"}
    result = bring(sheet(rows | words | powers | ticks(Health=5, WP=5, BloodPotency=2, dH=3)))
    attributes = {"strength": 3, "stamina": 2, "composure": 2, "intelligence": 1, "resolve": 3}
    skills = {"firearms": 4, "stealth": 1, "animal_ken": 3, "intimidation": 5, "streetwise": 2}
    assert result["rules"] == "v5"
    assert result["combatants"][0] == {
        "name": "Inès",
        "side": "coterie",
        "traits": attributes | skills,
        "disciplines": {"celerity": 2},
        "powers": ["Cat's Grace", "Fleetness"],
        "clan": "banu_haqim",
        "generation": 11,
        "specialties": ["Rifles", "Pistols", "Docks"],
        "blood_potency": 2,
        "hunger": 3,
    }
    assert "humanity 7" in result["notes"][0]["warnings"][-1]


def test_the_last_tick_is_the_rating():
    assert one(sheet({"Dex-2": False, "Dex-4": True, "Dex-5": False}))[0]["traits"]["dexterity"] == 4


@pytest.mark.parametrize(
    "line",
    [
        *["Prowess: hit harder // 1 rouse check", "2 : Prowess", "2* : Prowess", "Prowess (one Rouse)"],
        *["Prowess - hit harder", "Prowess adds damage", "Prowess, for a scene", "Prowess\rHit harder"],
    ],
)
def test_a_powers_name_is_the_start_of_its_line(line):
    assert one(sheet({"Disc1": "Potence", "Disc1-2": True, "Disc1_Ability1": line}))[0]["powers"] == [
        "Prowess"
    ]


def test_a_power_of_ones_own_is_not_taken_for_one_that_its_name_begins_with():
    result = bring(sheet({"Disc1": "Potence", "Disc1-2": True, "Disc1_Ability1": "Prowess Unbound: more"}))
    assert result["notes"][0]["by_hand"] == ["Prowess Unbound"]


def test_a_discipline_that_runs_on_and_a_block_of_ceremonies_add_no_discipline():
    blocks = {"Disc1": "Blood sorcery", "Disc2": "Blood sorcery (cont.)", "Disc3": "Oblivion Ceremonies"}
    who, _ = one(sheet(blocks | ticks(Disc1=3) | {"Disc2_Ability1": "Salt Ring", "Disc3_Ability1": "Wake"}))
    assert (who["disciplines"], who["powers"]) == ({"blood_sorcery": 3}, ["Salt Ring", "Wake"])


def test_marks_on_the_trackers_are_humanity_stains_and_damage():
    marks = {f"Humanity-{box}": " " for box in range(1, 7)} | {"Humanity-10": "/", "cWill-1": "/"}
    marks |= {"dmg-1": "X", "dmg-2": "/", "dmg-3": "/", "dmg-4": "", "dmg-15": " "}
    who, _ = one(sheet({key: Caption(mark) for key, mark in marks.items()}))
    keys = ("humanity", "stains", "aggravated", "superficial", "willpower_superficial")
    assert [who[key] for key in keys] == [6, 1, 1, 2, 1]


def test_a_thin_blood_keeps_merits_and_has_no_blood_potency():
    who, _ = one(sheet({"Clan": "Thin-blood", "Merit1": "Day Drinker: walks at noon", "Merit2": "Haven"}))
    assert (who["merits"], who["blood_potency"]) == (["Day Drinker"], 0)


def test_what_cannot_be_read_is_said():
    _, notes = one(sheet({"PC_Notes": "a sabre", "Disc2": "Auspex", "Disc3-2": True, "Health-9": True}))
    assert all(words in notes for words in ("the Notes", "Auspex", "2 dots", "Health is kept at 9"))


def test_a_sheet_that_only_restricts_editing_is_read():
    assert one(sheet({}, password=""))[0]["name"] == "Inès"


def test_an_encounter_may_name_a_sheet(write, tmp_path):
    (tmp_path / "ines.pdf").write_bytes(sheet({}))
    path = write("rules: v5\ncombatants: [{file: ines.pdf, side: a}]")
    assert fracas.check(path)["sides"] == {"a": ["Inès"]}


REFUSED = {
    "flattened, printed to a file or scanned.*type the figures": pdf({}),
    "locked.*without its password": sheet({}, password="ink"),
    "not a sheet that Fracas knows.*fillable V5 sheet": pdf({"Armour class": "12"}),
    "no dots are filled in": pdf(BLANK),
    "damaged.*again": sheet({})[:300],
    "limit of 5,000 form fields": pdf(ticks(row=5001)),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_pdf_that_cannot_be_used_says_what_to_do(message):
    with pytest.raises(fracas.FracasError, match=message):
        bring(REFUSED[message])


def test_the_sheet_is_not_read_for_another_ruleset():
    with pytest.raises(fracas.FracasError, match="suits v5 and not v20"):
        bring(sheet({}), "v20")
