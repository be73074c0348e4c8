"""A Storyteller's whole evening, in each ruleset."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import STRONG, Table, add, button, card, close, field, option


@pytest.mark.parametrize("rules", STRONG)
def test_an_evening_runs_from_an_empty_builder_to_the_end_of_the_fight(screens, served, rules):
    page = screens.builder(rules)
    bring_a_party(page, STRONG[rules])
    add(page, "Bystander", 2)
    forecast(page)
    button(page, "Fight").click()
    table = Table(screens, page)
    for name in ("Ana", "Bo"):
        table.join(name)
        expect(card(page, name)).to_contain_text("On phone")
    make_a_mistake_and_undo_it(table)
    bring_in_a_thug(table)
    restart(table, served)
    (throw_real_signs if rules == "larp" else type_in_real_dice)(table)
    table.play_until(lambda view: not view["prompts"])
    for each in (page, *table.phones.values()):
        expect(each.get_by_role("heading", name="Victory for coterie.")).to_be_visible()
    keep_the_party(page)


def bring_a_party(page, traits):
    button(page, "Add to coterie").click()
    page.get_by_text("Paste a stat block").click()
    field(page, "Stat block").fill("Ana\n" + ", ".join(f"{trait} {dots}" for trait, dots in traits.items()))
    button(page, "Read it").click()
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Took")
    close(page)
    button(page, "Add to coterie").click()
    sheet = f"Name;{';'.join(traits)}\r\nBo;{';'.join(map(str, traits.values()))}\r\n".encode("utf-16")
    page.get_by_label("Open a file").set_input_files(
        {"name": "party.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Bo")
    close(page)


def forecast(page):
    page.get_by_label("How many fights").select_option("300")
    button(page, "Forecast").click()
    expect(page.get_by_label("What becomes of each").get_by_role("rowheader")).to_have_text(
        ["Ana", "Bo", "Bystander 1", "Bystander 2"]
    )
    page.get_by_text("A typical fight").click()
    expect(page.locator(".story").first).to_contain_text("Ana")


def make_a_mistake_and_undo_it(table):
    before = table.view()
    table.follow_advice()
    undo = table.page.get_by_role("button", name="Undo")
    expect(undo).to_contain_text(table.view()["undo"])
    table.press(undo)
    after = table.view()
    assert (after["combatants"], after["story"]) == (before["combatants"], before["story"])
    expect(table.page.get_by_role("button", name="Redo")).to_be_enabled()


def bring_in_a_thug(table):
    button(table.page, "Reinforcements").click()
    field(table.page, "Who").select_option(label="Thug")
    table.press(button(table.page, "Bring them in"))
    expect(table.phones["Bo"].get_by_label("Combatants")).to_contain_text("Thug")


def restart(table, served):
    pages, asked = [table.page, *table.phones.values()], table.view()["prompts"]
    served.kill()
    try:
        for page in pages:
            expect(page.get_by_text("Not connected")).to_be_visible()
            expect(page.get_by_label("The question")).to_have_attribute("aria-disabled", "true")
    finally:
        served.start()
    for page in pages:
        expect(page.get_by_text("Not connected")).to_be_hidden()
    assert table.view()["prompts"] == asked


def type_in_real_dice(table):
    phone = table.phones["Ana"]
    button(phone, "My sheet").tap()
    table.press(phone.get_by_label("I roll real dice"))
    button(phone, "Close").tap()
    table.play_until(lambda view: view["prompts"][0]["question"] == "dice")
    prompt, shown = table.question()
    faces = [prompt["dice"]["sides"] - at % 3 for at in range(prompt["dice"]["count"])]
    for face in faces:
        button(shown, str(face)).tap()
    table.press(button(shown, "Use these dice"))
    table.play_until(
        lambda view: faces in [[d["face"] for d in line.get("dice", [])] for line in view["story"]]
    )


def throw_real_signs(table):
    table.play_until(lambda view: view["prompts"][0]["question"] == "throw")
    prompt, shown = table.question()
    table.press(option(shown, "Scissors"))
    table.play_until(
        lambda view: f"{prompt['who']}, Throw: Scissors" in [line["text"] for line in view["story"]]
    )


def keep_the_party(page):
    button(page, "Keep the players for the next fight").click()
    expect(page.get_by_role("alert")).to_have_text("Kept, with their wounds: Ana and Bo.")
    with page.expect_download() as log:
        button(page, "Download the log").click()
    assert log.value.path().read_text(encoding="utf-8").startswith("# A new fight")
