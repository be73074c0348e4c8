"""Mental and Social powers, and Obfuscate, used from players' phones."""

import re

from playwright.sync_api import expect

import fracas
from tests.browser.screens import button, card, option

VAMPIRE = """<vampire name="{name}" generation="10">
<traitlist name="Physical"><trait name="Quick" val="6"/></traitlist>
<traitlist name="Mental"><trait name="Clever" val="7"/></traitlist>
<traitlist name="Social"><trait name="Elegant" val="7"/></traitlist>
<traitlist name="Disciplines">{powers}</traitlist></vampire>"""


def court(screens, **powers):
    """Two players on opposite sides, whose sheets are imported from Grapevine."""
    sheets = "".join(
        VAMPIRE.format(name=name, powers="".join(f'<trait name="{each}"/>' for each in held))
        for name, held in powers.items()
    )
    read = fracas.import_characters(f'<grapevine version="3">{sheets}</grapevine>'.encode())["combatants"]
    cast = [each | {"side": each["name"], "player": True} for each in read]
    options = {"opening_challenge": False, "virtue_tests": "called"}
    table = screens.table({"rules": "larp", "options": options, "combatants": cast})
    return table, *map(table.join, powers)


def offer(phone, name):
    """An offer, in whichever part of the menu it is."""
    found = option(phone, name)
    expect(found).to_be_attached()
    if not found.is_visible():
        group = found.evaluate("node => node.closest('.group').ariaLabel")
        button(phone, group).tap()
    return found


def win(table, winner, loser):
    """The loser defends, and takes no retest and no overbid."""
    table.press(offer(loser, "Defend"))
    table.press(offer(winner, "Rock"))
    table.press(offer(loser, "Scissors"))
    while table.view()["prompts"][0]["question"] in ("retest", "overbid"):
        table.press(offer(loser, "No"))


def test_a_mental_power_is_paid_for_in_step_one_and_used_in_step_three_and_a_social_one_in_step_four(screens):
    flames = [f"Thaumaturgy: Lure of Flames: {name}" for name in ("Hand of Flame", "Flame Bolt")]
    table, ana, bo = court(screens, Ana=flames, Bo=["Presence: Awe", "Presence: Dread Gaze"])
    offer(ana, "Flame Bolt").tap()
    expect(ana.get_by_label("The question")).to_contain_text(
        re.compile(r"1 blood.*Mental \+ Occult against Physical.*1 fire damage.*Unverified: the cost")
    )
    table.press(offer(ana, "Spend"))
    table.press(offer(bo, "Spend nothing"))

    expect(ana.get_by_role("heading", level=1)).to_contain_text("Step 3")
    offer(ana, "Flame Bolt").tap()
    table.press(option(ana, "Bo"))
    win(table, ana, bo)
    expect(bo.get_by_role("log")).to_contain_text("Bo takes 1 Aggravated")

    expect(bo.get_by_role("heading", level=1)).to_contain_text("Step 4")
    offer(bo, "Dread Gaze").tap()
    expect(bo.get_by_label("The question")).to_contain_text(
        re.compile(r"no cost.*Social \+ Leadership.*leaving.*Standing: unverified")
    )
    table.press(option(bo, "Ana"))
    win(table, bo, ana)
    expect(ana.get_by_role("log")).to_contain_text("Ana must flee from the Dread Gaze")


def test_obfuscate_hides_a_player_from_the_foes_phone_until_an_attack_calls_surprise(screens):
    hiding = ["Obfuscate: Cloak of Shadows", "Obfuscate: Unseen Presence"]
    table, ana, bo = court(screens, Ana=hiding, Bo=["Potence: Prowess"])
    expect(card(bo, "Ana")).to_be_visible()
    offer(ana, "Unseen Presence").tap()
    table.press(offer(ana, "Spend"))
    table.press(offer(bo, "Spend nothing"))
    expect(card(bo, "Ana")).to_be_hidden()
    expect(option(bo, "Strike")).to_be_hidden()

    table.press(offer(bo, "Wait"))
    table.press(offer(ana, "Strike"))
    for phone in (ana, bo):
        expect(phone.get_by_role("log")).to_contain_text("calls surprise on Bo")
        expect(phone.get_by_role("log")).to_contain_text("Bo is surprised")
    expect(card(bo, "Ana")).to_be_visible()
