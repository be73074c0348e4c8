"""Players' phones, and the shared screen."""

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, alley, button, card


def duel(screens):
    ana = {"name": "Ana", "side": "one", "player": True, "traits": {"physical": 5}}
    bo = {"name": "Bo", "side": "two", "player": True, "traits": {"physical": ["quick", "tough", "brawny"]}}
    table = screens.table({"rules": "larp", "combatants": [ana, bo]})
    return table, table.join("Ana"), table.join("Bo")


def test_larp_throws_are_revealed_together(screens):
    table, ana, bo = duel(screens)
    table.play_until(lambda view: view["prompts"][0]["question"] == "throw")
    table.press(button(ana, "Paper"))
    expect(ana.get_by_text("Waiting for Bo")).to_be_visible()
    expect(card(bo, "Ana")).not_to_contain_text("Deciding")
    expect(bo.get_by_role("log")).not_to_contain_text("paper", ignore_case=True)
    table.press(button(bo, "Rock"))
    for page in (ana, bo, table.page):
        expect(page.get_by_role("log")).to_contain_text("paper", ignore_case=True)
        expect(page.get_by_role("log")).to_contain_text("rock", ignore_case=True)


def call_surprise(table, ana):
    button(ana, "Surprise").tap()
    table.press(button(ana, "Strike"))


def test_the_surprise_count_runs_out_on_both_phones(screens):
    table, ana, bo = duel(screens)
    call_surprise(table, ana)
    for phone in (ana, bo):
        expect(phone.get_by_role("timer")).to_contain_text("of 6")
    for phone in (ana, bo):
        expect(phone.get_by_role("log")).to_contain_text("Bo is surprised")
        expect(phone.get_by_role("timer")).to_be_hidden()


def test_three_taps_stop_the_surprise_count(screens):
    table, ana, bo = duel(screens)
    call_surprise(table, ana)
    button(bo, "Quick").tap()
    bo.get_by_role("group", name="Action").get_by_role("button").first.tap()
    table.press(button(bo, "Answer"))
    expect(ana.get_by_role("timer")).to_be_hidden()
    expect(ana.get_by_role("log")).not_to_contain_text("is surprised")


def test_a_phone_that_lost_the_network_says_so_and_rejoins_its_seat(screens):
    table = screens.table(alley("v5"))
    phone = table.join("Ana")
    phone.context.set_offline(True)
    expect(phone.get_by_text("Not connected")).to_be_visible()
    expect(button(phone, "Wait")).to_be_disabled()
    expect(card(table.page, "Ana")).to_contain_text("Offline")
    phone.context.set_offline(False)
    table.press(button(phone, "Wait"))
    expect(card(table.page, "Ana")).to_contain_text("On phone")


def test_a_phone_whose_key_was_replaced_is_told_to_ask_for_another(screens):
    table = screens.table(alley("v5"))
    phone = table.join("Ana")
    button(table.page, "Phones").click()
    button(table.page, "Replace key").first.click()
    expect(phone.get_by_text("This link no longer works")).to_be_visible()


def test_the_shared_screen_follows_the_fight_with_no_controls_and_no_secrets(screens):
    table = screens.table(alley("v5"))
    table.post("edits", edit="set", details={"who": "Thug 2", "values": {"hidden": True}})
    screen = table.join("Shared screen", LAPTOP)
    table.play_until(lambda view: view["turn"] == 2)
    expect(screen.get_by_role("log")).to_contain_text("Thug 1 strikes at Ana")
    expect(card(screen, "Ana")).to_contain_text("Health")
    expect(card(screen, "Thug 1")).not_to_contain_text("Health")
    expect(screen.locator("main")).not_to_contain_text("Thug 2")
    expect(screen.get_by_role("button")).to_have_count(0)


def test_opening_a_seat_does_not_cost_the_storyteller_their_own_key(screens):
    table = screens.table(alley("v5"))
    button(table.page, "Phones").click()
    with table.page.expect_popup() as seat:
        table.page.get_by_role("link", name="Link").first.click()
    expect(button(seat.value, "My sheet")).to_be_visible()
    seat.value.evaluate("sessionStorage.clear()")
    seat.value.goto(screens.served.address)
    expect(seat.value.get_by_text("Start a fight")).to_be_visible()
