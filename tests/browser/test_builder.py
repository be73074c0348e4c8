"""Building an encounter: its sides, its sheets and its forecast."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.screens import (
    add,
    alley,
    button,
    close,
    dots,
    downloaded,
    enter,
    field,
    opened,
    pick,
    rate,
    sheet_of_ana,
    teach,
)


def places(fight):
    return {who["name"]: (who["side"], who["player"]) for who in fight.view()["combatants"]}


def test_a_sheet_is_built_without_yaml_and_downloads_as_an_encounter(screens, tmp_path):
    page = screens.builder("v5")
    add(page, "A blank sheet", side="coterie")
    field(page, "Name").first.fill("Zoë")
    dots(page, "Melee").locator("i").nth(3).click()
    teach(page, "Potence", 2)
    pick(page, "Prowess")
    page.get_by_label("Add a weapon").select_option(label="Custom…")
    enter(page, "Damage", "5")
    field(page.locator(".entry"), "Name").fill("Grandfather's sabre")
    close(page)
    add(page, "Thug", 2)
    add(page, "Thug")
    expect(button(page, "3 × Thug")).to_be_visible()  # noqa: RUF001
    page.reload()
    zoe = downloaded(page, tmp_path).character("Zoë")
    assert (zoe["traits"]["melee"], zoe["powers"]) == (4, ["Prowess"])
    assert (zoe["weapons"][0]["name"], zoe["weapons"][0]["damage"]) == ("Grandfather's sabre", 5)


def test_controls_start_from_what_the_rules_assume(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5", weapons=["9 mm"]))
    page.get_by_text("Figures", exact=True).click()
    expect(page.get_by_role("checkbox", name="Piercing")).to_have_count(0)
    page.get_by_label("Add to weapon", exact=True).select_option("piercing")
    expect(field(page, "Piercing").locator("option:checked")).to_have_text("As usual for its type")
    dots(page, "Resolve").press("ArrowUp")
    assert downloaded(page, tmp_path).character("Ana")["traits"]["resolve"] == 3


def test_a_renamed_weapon_keeps_its_figures(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5", weapons=["sword"]))
    page.get_by_text("Figures", exact=True).click()
    field(page.locator(".entry"), "Name").fill("Joyeuse")
    [weapon] = downloaded(page, tmp_path).character("Ana")["weapons"]
    assert (weapon["name"], weapon["damage"]) == ("Joyeuse", 3)


def test_the_players_side_stays_theirs_while_it_is_empty(screens, tmp_path):
    page = opened(screens, alley("v5"))
    button(page, "Remove Ana").click()
    expect(page.get_by_label("Side 1", exact=True)).to_contain_text("The players")
    expect(page.get_by_text("Everyone is on one side")).to_be_visible()
    page.reload()
    add(page, "Neonate", side="coterie")
    assert places(downloaded(page, tmp_path)) == {
        "Thug 1": ("foes", False),
        "Thug 2": ("foes", False),
        "Neonate": ("coterie", True),
    }


def test_player_is_ticked_on_a_player_and_ticking_it_changes_nobody_else(screens, tmp_path):
    page = sheet_of_ana(screens, alley("v5"))
    expect(page.get_by_role("checkbox", name="Player")).to_be_checked()
    close(page)
    add(page, "Ghoul")
    button(page, "Ghoul").click()
    page.get_by_role("checkbox", name="Player").check()
    found = places(downloaded(page, tmp_path))
    assert (found["Ana"], found["Ghoul"], found["Thug 1"]) == (
        ("coterie", True),
        ("foes", True),
        ("foes", False),
    )


def test_a_pasted_foe_joins_the_column_that_it_was_pasted_into(screens, tmp_path):
    page = opened(screens, alley("v5"))
    button(page, "Add to foes").click()
    page.get_by_text("Paste a stat block").click()
    field(page, "Stat block").fill("Tony\nStrength 3, Dex 4, Brawl 2")
    button(page, "Read it").click()
    expect(page.get_by_role("dialog", name="Imported")).to_contain_text("Took")
    assert places(downloaded(page, tmp_path))["Tony"] == ("foes", False)


def test_a_double_click_adds_once(screens, tmp_path):
    page = opened(screens, alley("v5"))
    button(page, "Add to foes").click()
    button(page, "Ghoul").dblclick()
    assert list(places(downloaded(page, tmp_path))) == ["Ana", "Thug 1", "Thug 2", "Ghoul"]


def test_an_error_stands_at_its_field_holds_up_the_fight_and_goes_when_mended(screens):
    page = sheet_of_ana(screens, alley("v5"))
    enter(page, "Generation", "99")
    problem = page.locator('label:has(> span:text-is("Generation")) .problem')
    expect(problem).to_contain_text("99")
    close(page)
    expect(page.locator(".entry-row.fault")).to_contain_text("Generation")
    button(page, "Fight").click()
    expect(page.get_by_role("alert")).to_contain_text("Generation")
    expect(page.get_by_role("alert")).not_to_contain_text("[")
    assert "#encounter" in page.url
    button(page, "Ana").click()
    enter(page, "Generation", "9")
    expect(page.locator(".problem")).to_have_count(0)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_fold_that_a_fault_opened_stays_open_when_it_is_mended(screens):
    page = sheet_of_ana(screens, alley("v5"))
    page.get_by_text("Tactics and the rest").click()
    enter(page, "Humanity", "99")
    expect(page.locator("dialog .problem")).to_be_visible()
    enter(page, "Humanity", "6")
    expect(page.locator("dialog .problem")).to_have_count(0)
    expect(field(page, "Humanity")).to_be_visible()


def test_a_larp_sheet_takes_a_number_or_named_traits(screens, tmp_path):
    page = sheet_of_ana(screens, alley("larp"))
    enter(page, "Social", "Elegant, Witty")
    rate(page, "Melee", 2)
    traits = downloaded(page, tmp_path).details("Ana")["sheet"]["traits"]
    assert (traits["social"], traits["melee"]) == (["Elegant", "Witty"], 2)


def test_a_dropped_file_of_the_wrong_kind_gets_a_message(screens):
    page = screens.home()
    dropped = page.evaluate_handle(
        "() => { const d = new DataTransfer(); d.items.add(new File(['%PDF-1.7'], 'sheet.pdf')); return d }"
    )
    page.locator(".home").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("alert")).to_contain_text("PDF")


def test_a_long_import_shows_that_it_is_at_work(screens):
    page, held = screens.home(), []
    page.route("**/uploads?*", lambda route: held.append(route))
    page.get_by_label("Open a file").set_input_files(
        {"name": "big.csv", "mimeType": "text/csv", "buffer": b"?"}
    )
    expect(page.get_by_text("Reading big.csv")).to_be_visible()
    held.pop().continue_()
    expect(page.get_by_text("Reading big.csv")).to_be_hidden()


def test_the_front_page_tells_encounters_apart_by_date_and_cast(screens):
    opened(screens, alley("v5", "Quirinus"))
    row = screens.home().get_by_role("listitem").filter(has_text="Quirinus")
    expect(row).to_contain_text("Quirinus, Thug")
    expect(row).to_contain_text(str(date.today().year))


def test_a_job_is_stopped_by_its_button_and_by_a_reload_and_a_double_click_starts_one(screens):
    page, started = opened(screens, alley("v20")), []
    page.on("response", lambda sent: sent.url.endswith("/jobs") and started.append(sent))

    def is_cancelled(job):
        return screens.served.api.get(f"/jobs/{job.json()['id']}").json()["cancelled"]

    page.get_by_label("How many fights").select_option("100000")
    page.get_by_text("Balance it").click()
    button(page, "Balance").dblclick()
    with page.expect_response(lambda sent: sent.request.method == "DELETE"):
        button(page, "Stop").click()
    expect(page.get_by_label("Progress")).to_be_hidden()
    assert [is_cancelled(job) for job in started] == [True]

    with page.expect_response("**/jobs/*") as polled:
        button(page, "Forecast").click()
    page.reload()
    expect(button(page, "Forecast")).to_be_visible()
    assert screens.served.api.get(polled.value.url).json()["cancelled"]


def test_changes_are_compared_and_the_fight_is_balanced(screens):
    page = opened(screens, alley("quickstart"))
    result = page.get_by_label("Result")
    page.get_by_label("How many fights").select_option("300")
    page.get_by_text("What if").click()
    field(page, "One change a line").fill("Thug count+2")
    button(page, "Compare").click()
    expect(result.get_by_label("Differences")).to_contain_text("Thug count+2")

    page.get_by_text("Balance it").click()
    field(page, "Chance to win, %").fill("60")
    button(page, "Balance").click()
    offer = button(result, "Use this").first
    expect(offer).to_be_enabled()
    add(page, "Elder")
    expect(result).to_contain_text("The encounter has changed")
    expect(offer).to_be_disabled()
    button(page, "↶ Undo").click()
    offer.click()
    outcomes = result.get_by_label("What becomes of each")
    expect(outcomes).to_be_visible()
    expect(result).not_to_contain_text("has changed")
    assert outcomes.evaluate("node => node.scrollWidth <= node.clientWidth")
