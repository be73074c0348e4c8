"""Building an encounter, and forecasting it."""

from playwright.sync_api import expect

from tests.browser.screens import add, alley, button, downloaded, enter, field, opened, pick


def test_a_sheet_is_built_without_yaml_and_downloads_as_an_encounter(screens, tmp_path):
    page = screens.builder("v5")
    add(page, "A blank sheet")
    field(page, "Name").first.fill("Zoë")
    page.get_by_label("Show all traits").check()
    place = field(page, "Melee").evaluate("node => [node.offsetLeft, node.offsetTop]")
    enter(page, "Melee", "4")
    expect(field(page, "Melee")).to_have_value("4")
    assert field(page, "Melee").evaluate("node => [node.offsetLeft, node.offsetTop]") == place
    page.get_by_label("Show all disciplines").check()
    enter(page, "Potence", "2")
    pick(page, "Prowess")
    field(page, "Add a weapon").select_option(label="Custom…")
    enter(page, "Damage", "5")
    field(page.locator(".entry"), "Name").fill("Grandfather's sabre")
    add(page, "Thug", 2)
    add(page, "Thug")
    expect(button(page, "3 × Thug")).to_be_visible()  # noqa: RUF001
    page.reload()
    zoe = downloaded(page, tmp_path).character("Zoë")
    assert (zoe["traits"]["melee"], zoe["powers"]) == (4, ["Prowess"])
    assert (zoe["weapons"][0]["name"], zoe["weapons"][0]["damage"]) == ("Grandfather's sabre", 5)


def test_a_renamed_weapon_keeps_its_figures(screens, tmp_path):
    page = opened(screens, alley("v5", weapons=["sword"]))
    button(page, "Ana").click()
    page.get_by_text("Figures").click()
    field(page.locator(".entry"), "Name").fill("Joyeuse")
    page.keyboard.press("Tab")
    [weapon] = downloaded(page, tmp_path).character("Ana")["weapons"]
    assert (weapon["name"], weapon["damage"]) == ("Joyeuse", 3)


def test_a_second_blank_sheet_joins_the_players_and_a_ready_made_foe_does_not(screens):
    page = screens.builder("v20")
    for who in ("A blank sheet", "A blank sheet", "Thug"):
        page.get_by_role("heading", name="Add").click()
        add(page, who)
    expect(page.locator(".sheets small.grow")).to_contain_text(["coterie", "coterie", "foes"])


def test_a_bad_rating_is_named_on_its_sheet_and_holds_up_the_fight(screens):
    page = opened(screens, alley("v5"))
    button(page, "Ana").click()
    enter(page, "Strength", "99")
    expect(page.locator(".fault .warning")).to_contain_text("Strength")
    button(page, "Fight").click()
    expect(page.get_by_role("alert")).to_contain_text("strength", ignore_case=True)
    assert "#encounter" in page.url


def test_a_dropped_file_of_the_wrong_kind_gets_a_message(screens):
    page = screens.home()
    dropped = page.evaluate_handle(
        "() => { const d = new DataTransfer(); d.items.add(new File(['%PDF-1.7'], 'sheet.pdf')); return d }"
    )
    page.locator(".home").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("alert")).to_contain_text("PDF")


def test_a_character_carries_wounds_into_the_next_encounter(screens):
    table = screens.table(alley("v5", "Scarred", aggravated=2, hunger=4))
    button(table.page, "Scene").click()
    table.press(button(table.page, "Keep the players for the next fight"))
    page = screens.builder("v5")
    add(page, "Scarred")
    add(page, "Thug")
    button(page, "Fight").click()
    expect(page.get_by_role("img", name="2 aggravated of 7")).to_be_visible()
    expect(page.get_by_role("img", name="4 of 5")).to_be_visible()


def test_a_job_is_cancelled_then_changes_are_compared_and_the_fight_is_balanced(screens):
    page = opened(screens, alley("quickstart"))
    result = page.get_by_label("Result")
    page.get_by_label("How many fights").select_option("100000")
    button(page, "Forecast").click()
    with page.expect_response(lambda sent: sent.request.method == "DELETE") as cancelled:
        button(page, "Cancel").click()
    expect(page.get_by_label("Progress")).to_be_hidden()
    assert screens.served.api.get(cancelled.value.url).json()["cancelled"]

    page.get_by_label("How many fights").select_option("300")
    page.get_by_text("What if").click()
    field(page, "One change a line").fill("Thug count+2")
    button(page, "Compare").click()
    expect(result.get_by_label("Differences")).to_contain_text("Thug count+2")

    page.get_by_text("Balance it").click()
    field(page, "Chance to win, %").fill("60")
    button(page, "Balance").click()
    button(result, "Use this").first.click()
    expect(result.get_by_label("What becomes of each")).to_be_visible()
    expect(result).not_to_contain_text("has changed")
    add(page, "Elder")
    expect(result).to_contain_text("The encounter has changed")
