"""A question holds all that is needed to answer it, and each control does what it says."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.screens import alley, button, card, extra, option

ELDER_POWERS = {"disciplines": {"celerity": 5, "dominate": 5, "presence": 5, "thaumaturgy": 5, "protean": 5}}


def assert_in_view(*controls):
    for control in controls:
        expect(control).to_be_in_viewport(ratio=1)
    assert controls[0].page.evaluate("scrollY") == 0


def ana_has_rolled(screens):
    """Of Ana's ten dice three succeed, and the last is her Hunger die. Thug 1 dodges with two successes."""
    encounter = alley("v5", real_dice=True, hunger=1)
    encounter["combatants"][1]["real_dice"] = True
    table = screens.table(encounter)
    phone = table.join("Ana")
    table.answer("Ana", "strike", targets=["Thug 1"])
    table.everyone_waits()
    table.give_dice(7, 8, 9, 2)
    table.give_dice(6, 6, 3)
    return table, phone


def test_a_reroll_shows_both_rolls_on_a_small_phone_and_takes_the_dice_that_are_tapped(screens):
    table, phone = ana_has_rolled(screens)
    asked = phone.get_by_label("The question")
    assert_in_view(
        asked.get_by_text("Thug 1, Dodge: 2 successes"),
        asked.get_by_role("group", name="Tap the dice to reroll"),
        asked.get_by_role("heading"),
        option(asked, "Keep the roll"),
    )
    expect(asked).to_contain_text("1 Willpower")
    expect(button(asked, "Special die 10: 2")).to_be_disabled()
    for die in ("Die 4: 2", "Die 6: 2"):
        button(asked, die).tap()
    assert table.view()["prompts"][0]["question"] == "reroll"
    assert_in_view(option(asked, "Reroll these 2 dice"))
    table.press(option(asked, "Reroll these 2 dice"))
    assert table.view()["prompts"][0]["dice"]["count"] == 2


@pytest.mark.parametrize("rules", ["v5", "v20", "classic", "quickstart", "larp"])
def test_on_a_small_phone_every_question_of_a_fight_is_in_view_with_what_led_to_it(screens, rules):
    cast = [
        {"like": "neonate", "name": "Ana", "side": "us"},
        {"like": "neonate", "name": "Bo", "side": "them", "pilot": "auto"},
    ]
    table = screens.table({"rules": rules, "combatants": cast})
    phone, replies = table.join("Ana"), 0
    for _ in range(15):
        if not table.view()["prompts"]:
            break
        prompt, shown = table.question()
        if shown.page is phone:
            context = phone.locator(".context li")
            answer = shown.locator(".options button:not(.switch)").first
            assert_in_view(answer, phone.locator(".prompt h2"), *context.all()[-2:])
            replies += context.count() > 0
        table.post("answers", prompt=prompt["id"])
    assert replies > 0


def test_the_victim_of_someone_hidden_reads_that_they_were_attacked(screens):
    table = screens.table(alley("v5"))
    table.post("edits", edit="set", details={"who": "Thug 1", "values": {"hidden": True}})
    phone = table.join("Ana")
    table.answer("Thug 1", "strike", targets=["Ana"])
    table.everyone_waits()
    expect(phone.get_by_label("The question")).to_contain_text(re.compile("Someone.*Ana"))
    expect(phone.locator("main")).not_to_contain_text("Thug 1")


def test_an_attack_on_a_friend_takes_a_deliberate_step_even_if_there_is_nobody_else(screens):
    encounter = alley("v5")
    encounter["combatants"][1]["hidden"] = True
    encounter["combatants"].append({"name": "Pal", "side": "coterie"})
    table = screens.table(encounter)
    phone = table.join("Ana")
    option(phone, "Strike").tap()
    expect(phone.get_by_text("No foe can be the target")).to_be_visible()
    phone.get_by_text("A friend").tap()
    option(phone, "Pal").tap()
    expect(phone.get_by_text("Pal is on the side of Ana.")).to_be_visible()
    assert "Ana" in table.view()["waiting"]
    assert table.sent(button(phone, "Yes: Strike → Pal"))["targets"] == ["Pal"]


def test_a_lone_foe_is_named_on_the_button(screens):
    encounter = alley("v5")
    encounter["combatants"][1]["count"] = 1
    table = screens.table(encounter)
    expect(option(table.page, "Strike")).to_contain_text("→ Thug")
    assert table.sent(option(table.page, "Strike"))["targets"] == ["Thug"]


def test_enter_takes_the_advice_with_the_extras_that_are_on(screens):
    table = screens.table(alley("v5", hunger=4))
    page = table.page
    expect(page.locator(".advice")).not_to_contain_text("Blood Surge")
    extra(page, "Blood Surge").click()
    expect(page.locator(".advice")).to_contain_text("Blood Surge")
    with page.expect_request("**/answers") as sent:
        page.keyboard.press("Enter")
    assert sent.value.post_data_json["extras"] == {"surge": "yes"}


def test_odds_do_not_credit_an_action_with_a_hold_that_its_target_is_in_already(screens):
    encounter = alley("v20", real_dice=True)
    encounter["combatants"][1]["count"] = 1
    table = screens.table(encounter)
    shown = table.skip_to("declare", "Ana")
    expect(option(shown, "Hold")).to_contain_text("% to hold")
    table.answer("Ana", "hold", targets=["Thug"])
    while (prompt := table.view()["prompts"][0])["question"] != "dice":
        table.answer(prompt["who"])
    table.give_dice(9)
    shown = table.skip_to("declare", "Ana")
    expect(card(table.page, "Thug")).to_contain_text("Held by Ana")
    expect(option(shown, "Strike")).to_contain_text("% to hurt")
    expect(shown).not_to_contain_text("to hold")


def test_odds_follow_an_extra_and_are_withheld_where_they_would_not_be_exact(screens):
    table = screens.table(alley("v20"))
    shown = table.skip_to("declare", "Ana")
    odds = option(shown, "Strike").locator(".odds")
    expect(odds).to_contain_text("% to hurt")
    plain = odds.inner_text()
    extra(shown, "Willpower").click()
    expect(odds).to_have_text(re.compile(f"^(?!{re.escape(plain)}).*to hurt"))
    shown.locator(".extras summary").click()
    shown.get_by_label("Split").select_option(index=1)
    expect(shown).to_contain_text("There are no exact odds with Split")
    expect(shown.locator(".odds")).to_have_count(0)


def test_a_wrong_target_is_corrected_in_one_step_with_the_same_dice(screens):
    table = screens.table(alley("quickstart", real_dice=True))
    page, log = table.page, table.page.get_by_role("log")
    table.skip_to("act", "Ana")
    table.answer("Ana", "strike", targets=["Thug 1"])
    table.give_dice(6)
    expect(log).to_contain_text("Thug 1 takes")
    button(page, "Wrong target").click()
    table.press(option(page.get_by_role("dialog"), "Thug 2"))
    expect(log).to_contain_text("Thug 2 takes")
    expect(log).not_to_contain_text("Thug 1 takes")
    expect(log.get_by_role("img", name="Dice: 6, 6, 6, 6, 6")).to_be_visible()
    expect(card(page, "Thug 1").get_by_role("group", name="none of")).to_be_visible()


def test_an_elder_finds_one_power_among_twenty_by_its_discipline(screens):
    table = screens.table(
        alley("v20", **ELDER_POWERS, paths={"path_of_blood": 5, "lure_of_flames": 5}, blood=10)
    )
    table.join("Ana")
    shown = table.skip_to("declare", "Ana")
    button(shown, "Powers").tap()
    assert shown.locator(".powers button").count() >= 12
    button(shown, "Presence").tap()
    gaze = option(shown, "Dread Gaze")
    assert_in_view(gaze)
    expect(gaze.locator(".cost")).to_contain_text("Presence 2")
    expect(gaze.locator(".effect")).not_to_be_empty()


def test_a_player_chooses_to_be_asked_only_when_it_matters(screens):
    table = screens.table(alley("v5", real_dice=True))
    phone = table.join("Ana")
    button(phone, "My sheet").tap()
    table.press(phone.get_by_label("Ask me only when it matters"))
    table.answer("Ana", "strike", targets=["Thug 1"])
    table.everyone_waits()
    table.give_dice(*[8] * 8, 2, 8)
    assert table.view()["prompts"][0]["question"] != "reroll"
    expect(phone.get_by_role("log")).to_contain_text("Thug 1 takes")


def test_a_hanging_request_is_sent_again_and_the_phone_says_so(screens):
    table = screens.table(alley("v5"))
    phone, held = table.join("Ana"), []
    phone.route("**/answers", lambda route: route.continue_() if len(held) > 1 else held.append(route))
    phone.locator(".advice").tap()
    expect(phone.get_by_text("No reply yet")).to_be_visible()
    expect(phone.get_by_text("Waiting for Thug 1")).to_be_visible()


def test_an_answer_whose_reply_is_lost_is_not_said_to_have_failed(screens):
    table = screens.table(alley("v5"))
    phone = table.join("Ana")
    phone.route("**/answers", lambda route: (route.fetch(), route.abort()), times=1)
    with phone.expect_response("**/answers") as repeat:
        phone.locator(".advice").tap()
    assert repeat.value.status == 409
    expect(phone.get_by_text("Waiting for Thug 1")).to_be_visible()
    expect(phone.get_by_role("alert")).to_be_hidden()


def test_someone_who_is_held_is_asked_about_the_whole_side_only_after_choosing_to_concede(screens):
    encounter = alley("v5")
    encounter["combatants"][1] |= {"real_dice": True, "traits": {"strength": 5, "brawl": 5}}
    table = screens.table(encounter)
    phone = table.join("Ana")
    table.answer("Thug 1", "grapple", targets=["Ana"])
    table.everyone_waits()
    while table.view()["turn"] == 1:
        table.give_dice(10) if table.view()["prompts"][0]["question"] == "dice" else table.answer()
    expect(option(phone, "Break free")).to_be_visible()
    expect(extra(phone, "Whole side")).to_have_count(0)
    option(phone, "Concede").tap()
    expect(extra(phone, "Whole side")).to_be_visible()


def test_a_long_list_of_negative_traits_does_not_push_the_answers_off_a_small_phone(screens):
    cast = [{"like": "neonate", "name": name, "side": name, "player": True} for name in ("Ana", "Bo")]
    table = screens.table({"rules": "larp", "combatants": cast})
    phone = table.join("Bo")
    table.skip_to("defend", "Bo")
    assert_in_view(option(phone, "Defend"), option(phone, "Relent"), phone.locator(".context li").first)
