"""Each screen and dialog passes axe, and fits its device."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, alley, button, card, close, field, option


def check(page):
    found = Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
    size = page.viewport_size
    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    page.set_viewport_size(size)


def unfold(page):
    page.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")


def test_the_front_page_and_the_builder_are_accessible(screens):
    page = screens.home()
    expect(page.get_by_text("Start a fight")).to_be_visible()
    check(page)
    button(page, "Edit Behind the club").click()
    page.get_by_label("How many fights").select_option("300")
    button(page, "Forecast").click()
    expect(page.get_by_label("Result")).to_be_visible()
    unfold(page)
    check(page)
    button(page, "Mara").click()
    expect(page.get_by_role("dialog").get_by_role("group", name="Health")).to_be_visible()
    unfold(page)
    check(page)
    close(page)
    page.get_by_label("Start from a copy of").select_option("Mesmerize")
    expect(page.locator(".power-form")).to_be_visible()
    check(page)
    close(page)
    button(page, "Add to coterie").click()
    unfold(page)
    check(page)
    field(page, "Stat block").fill("Tony\nStrength 3, Dex 4, Brawl 2")
    button(page, "Read it").click()
    expect(page.get_by_role("dialog", name="Imported")).to_be_visible()
    check(page)


def test_the_table_and_its_dialogs_are_accessible(screens):
    table = screens.table("v5-rumble")
    page = table.page
    while table.view()["turn"] < 2:
        table.answer()
    # Whoever is in a hold has no attack to show the odds of.
    page.locator(".asked").get_by_role("button", name="Delphine").click()
    expect(page.locator(".odds").first).to_be_visible()
    check(page)
    dialogs = {
        "Wrong target": "In place of",
        "Phones": "Shared screen",
        "Reinforcements": "Who",
        "Note": "Secret",
        "Scene": "They are asked",
        "Keys": "Undo",
        "Mara": "Attributes",
    }
    for name, content in dialogs.items():
        button(card(page, name) if name == "Mara" else page, name).click()
        expect(page.get_by_role("dialog")).to_contain_text(content)
        unfold(page)
        check(page)
        page.keyboard.press("Escape")


def test_a_phone_and_the_shared_screen_are_accessible(screens):
    table = screens.table(alley("v5", real_dice=True))
    phone = table.join("Ana")
    shown = table.skip_to("declare", "Ana")
    expect(shown).to_be_enabled()
    check(phone)
    option(shown, "Strike").tap()
    check(phone)
    table.press(option(shown, "Thug 1"))
    expect(table.skip_to("dice")).to_be_enabled()
    check(phone)
    table.give_dice(2)
    expect(table.skip_to("reroll")).to_be_enabled()
    check(phone)
    check(table.join("Shared screen", LAPTOP))
    button(phone, "My sheet").tap()
    expect(phone.get_by_label("I roll real dice")).to_be_visible()
    check(phone)
    close(phone)
    table.post("finish")
    expect(phone.get_by_role("heading", name="Victory")).to_be_visible()
    check(phone)
    check(table.page)
    phone.context.set_offline(True)
    expect(phone.get_by_text("Not connected")).to_be_visible()
    check(phone)
