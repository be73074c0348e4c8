"""Players' phones, and the shared screen."""

from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, Table, alley, button, card, choose_file, close, extra, option
from tests.browser.test_questions import assert_in_view


def duel(screens):
    ana = {"name": "Ana", "side": "one", "player": True, "traits": {"physical": 5}}
    bo = {"name": "Bo", "side": "two", "player": True, "traits": {"physical": ["quick", "tough", "brawny"]}}
    table = screens.table({"rules": "larp", "combatants": [ana, bo]})
    return table, table.join("Ana"), table.join("Bo")


def test_larp_throws_are_revealed_together(screens):
    table, ana, bo = duel(screens)
    table.play_until(lambda view: view["prompts"][0]["question"] == "throw")
    expect(ana.get_by_label("The question")).to_contain_text("throw in secret against Bo")
    table.press(option(ana, "Paper"))
    expect(ana.get_by_text("Waiting for Bo")).to_be_visible()
    expect(card(bo, "Ana")).not_to_contain_text("Deciding")
    expect(bo.get_by_role("log")).not_to_contain_text("paper", ignore_case=True)
    table.press(option(bo, "Rock"))
    for page in (ana, bo, table.page):
        expect(page.get_by_role("log")).to_contain_text("paper", ignore_case=True)
        expect(page.get_by_role("log")).to_contain_text("rock", ignore_case=True)


def call_surprise(table, ana):
    extra(ana, "Surprise").tap()
    table.press(option(ana, "Strike"))


def test_the_surprise_count_runs_out_on_both_phones(screens):
    table, ana, bo = duel(screens)
    call_surprise(table, ana)
    for phone in (ana, bo):
        expect(phone.get_by_role("timer")).to_contain_text("of 6")
    for phone in (ana, bo):
        expect(phone.get_by_role("log")).to_contain_text("Bo is surprised")
        expect(phone.get_by_role("timer")).to_be_hidden()


def test_the_surprise_count_sounds_on_a_phone_that_has_been_tapped_once(screens):
    table, ana, bo = duel(screens)
    bo.evaluate("""() => {
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function () {
            start.call(this);
            window.hasSounded ||= this.context.state === "running";
        };
    }""")
    bo.get_by_role("heading", level=1).tap()
    call_surprise(table, ana)
    expect(bo.get_by_role("log")).to_contain_text("Bo is surprised")
    assert bo.evaluate("window.hasSounded")


def test_naming_a_trait_and_an_action_stops_the_surprise_count(screens):
    table, ana, bo = duel(screens)
    call_surprise(table, ana)
    action = bo.get_by_role("group", name="Action").get_by_role("button").first
    assert_in_view(bo.get_by_role("timer"), button(bo, "Quick"), action)
    button(bo, "Quick").tap()
    table.press(action)
    expect(ana.get_by_role("timer")).to_be_hidden()
    expect(ana.get_by_role("log")).not_to_contain_text("is surprised")


def test_the_surprise_count_waits_for_a_phone_that_is_offline(screens):
    table, ana, bo = duel(screens)
    bo.context.set_offline(True)
    expect(card(table.page, "Bo")).to_contain_text("Offline")
    call_surprise(table, ana)
    expect(ana.get_by_text("Waiting for Bo")).to_be_visible()
    assert table.view()["count"] is None
    bo.context.set_offline(False)
    expect(bo.get_by_role("timer")).to_contain_text("of 6")


def test_a_larp_sheet_on_a_phone_shows_what_is_left(screens):
    table, _, bo = duel(screens)
    table.post("edits", edit="set", details={"who": "Bo", "values": {"physical_left": 2}})
    button(bo, "My sheet").tap()
    expect(bo.locator(".sheet")).to_contain_text("2 of 3")
    expect(bo.locator(".sheet s")).to_have_count(1)


def test_whoever_is_given_a_phone_is_asked_their_own_questions_and_keeps_their_secrets(screens):
    cast = [{"like": "neonate", "name": name, "side": name} for name in ("Ana", "Bo")]
    table = screens.table({"rules": "larp", "combatants": cast})
    shared = table.join("Shared screen", LAPTOP)
    expect(card(shared, "Ana")).to_contain_text("Health")
    button(table.page, "Phones").click()
    table.page.get_by_label("Give a phone to someone else").select_option("Bo")
    close(table.page)
    bo = table.join("Bo")
    expect(card(shared, "Ana")).not_to_contain_text("Health")
    table.skip_to("throw")
    expect(bo.get_by_label("The question")).to_contain_text("Bo, throw in secret")


def test_phones_follow_the_table_to_its_next_fight(screens):
    table = screens.table(alley("v5"))
    page, phone = table.page, table.join("Ana")
    table.post("finish")
    expect(phone.get_by_role("heading", name="Victory")).to_be_visible()
    page.get_by_role("link", name="Fracas").click()
    choose_file(page, "Open a file", alley("v5") | {"name": "The next night"})
    button(page, "Fight").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("The next night")
    expect(phone.get_by_label("The question")).to_contain_text("What does Ana do")
    expect(card(Table(screens, page).page, "Ana")).to_contain_text("On phone")


def test_a_narrator_runs_two_rounds_of_the_larp_brawl_with_three_phones_in_thirty_clicks(screens):
    table = screens.table("larp-brawl")
    page = table.page
    for who in [who for who in table.view()["combatants"] if who["player"]][:3]:
        table.join(who["name"])
    table.press(page.get_by_role("button", name="Ask me only for their actions"))
    clicks = 1
    while (view := table.view())["turn"] < 3:
        prompt, shown = table.question()
        if shown.page is not page:
            table.post("answers", prompt=prompt["id"])
            continue
        expect(shown).to_be_enabled()
        is_several = sum(each["who"] not in table.phones for each in view["prompts"]) > 1
        table.press(page.locator(".advise-all") if is_several else shown.locator(".advice"))
        clicks += 1
    assert clicks <= 30


def test_a_phone_that_lost_the_network_says_so_and_rejoins_its_seat(screens):
    table = screens.table(alley("v5"))
    phone = table.join("Ana")
    phone.context.set_offline(True)
    expect(phone.get_by_text("Not connected")).to_be_visible()
    expect(phone.locator(".advice")).to_be_disabled()
    expect(card(table.page, "Ana")).to_contain_text("Offline")
    phone.context.set_offline(False)
    table.press(phone.locator(".advice"))
    expect(card(table.page, "Ana")).to_contain_text("On phone")


def test_a_phone_whose_key_was_replaced_is_told_to_ask_for_another(screens):
    table = screens.table(alley("v5"))
    phone = table.join("Ana")
    button(table.page, "Phones").click()
    button(table.page, "Replace key").first.click()
    button(table.page, "Replace the key").click()
    expect(phone.get_by_text("This link no longer works")).to_be_visible()


def test_the_shared_screen_follows_the_fight_with_no_controls_and_no_secrets(screens):
    table = screens.table(alley("v5"))
    table.post("edits", edit="set", details={"who": "Thug 2", "values": {"hidden": True}})
    screen = table.join("Shared screen", LAPTOP)
    table.play_until(lambda view: view["turn"] == 2)
    expect(screen.get_by_role("log")).to_contain_text("Ana bites at Thug 1")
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
