"""Each screen and dialog passes axe, and fits its device."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, alley, button, card, field


def check(page):
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == []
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
    button(page, "Mara").click()
    page.get_by_label("How many fights").select_option("300")
    button(page, "Forecast").click()
    expect(page.get_by_label("Result")).to_be_visible()
    unfold(page)
    check(page)
    field(page, "Stat block").fill("Tony\nStrength 3, Dex 4, Brawl 2")
    button(page, "Read it").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    check(page)


def test_the_table_and_its_dialogs_are_accessible(screens):
    table = screens.table("v5-rumble")
    page = table.page
    while table.view()["turn"] < 2:
        table.post("answers", prompt=table.view()["prompts"][0]["id"])
    expect(page.locator(".odds").first).to_be_visible()
    check(page)
    dialogs = {
        "Phones": "Shared screen",
        "Reinforcements": "Who",
        "Note": "Secret",
        "Scene": "Autopilot",
        "Keys": "Undo",
        "Mara": "Change the sheet",
    }
    for name, content in dialogs.items():
        button(card(page, name) if name == "Mara" else page, name).click()
        expect(page.get_by_role("dialog")).to_contain_text(content)
        unfold(page)
        check(page)
        page.keyboard.press("Escape")


def test_a_phone_and_the_shared_screen_are_accessible(screens):
    table = screens.table(alley("v20", real_dice=True))
    phone = table.join("Ana")
    table.play_until(lambda view: view["prompts"][0]["who"] == "Ana" and view["prompts"][0].get("main"))
    expect(table.question()[1]).to_be_enabled()
    check(phone)
    table.play_until(lambda view: view["prompts"][0]["question"] == "dice")
    expect(table.question()[1]).to_be_enabled()
    check(phone)
    check(table.join("Shared screen", LAPTOP))
    button(phone, "My sheet").tap()
    expect(phone.get_by_label("I roll real dice")).to_be_visible()
    check(phone)
    button(phone, "Close").tap()
    phone.context.set_offline(True)
    expect(phone.get_by_text("Not connected")).to_be_visible()
    check(phone)
