"""The range under a forecast, and adopting a plan."""

from playwright.sync_api import expect

from tests.browser.screens import add, button, downloaded, opened
from tests.browser.test_access import check

SIDE = "<b>us</b>"
TIMID = {
    "rules": "quickstart",
    "combatants": [
        {"like": "neonate", "name": "Ana", "side": SIDE, "tactics": {"flee_at": 100}},
        {"like": "neonate", "name": "Bo", "side": "them"},
    ],
}


def test_the_range_fills_in_after_the_forecast_and_a_plan_is_adopted_and_taken_back(screens, tmp_path):
    def flee_at():
        return downloaded(page, tmp_path).details("Ana")["sheet"]["tactics"]["flee_at"]

    page, held = opened(screens, TIMID), []
    page.route(
        "**/api/jobs",
        lambda route: (
            held.append(route) if route.request.post_data_json["kind"] == "range" else route.continue_()
        ),
    )
    page.get_by_label("How many fights").select_option("300")
    button(page, "Forecast").click()
    panel = page.get_by_label("The range")
    expect(page.get_by_label("What becomes of each")).to_be_visible()
    expect(panel.locator("dd").first).to_have_text("…")

    button(panel, "Stop").click()
    expect(panel).to_contain_text("was stopped")
    with page.expect_response(lambda sent: sent.request.method == "DELETE"):
        held.pop().continue_()
    page.unroute("**/api/jobs")
    button(panel, "Look again").click()
    expect(panel).to_contain_text("Never run.")
    expect(panel).to_contain_text(f"Best for {SIDE}")
    check(page)

    adopt = button(panel, f"Adopt the plan for {SIDE}")
    adopt.click()
    expect(panel).to_contain_text("Adopted")
    assert flee_at() == 0
    button(panel, "Take it back").click()
    expect(panel).not_to_contain_text("Adopted")
    assert flee_at() == 100
    add(page, "Thug", side="them")
    expect(adopt).to_be_disabled()


def test_a_plan_is_adopted_in_a_running_fight_and_undone(screens):
    def flee_at():
        details = screens.served.api.get(f"{table.path}/details", params={"who": "Ana"})
        return details.json()["sheet"]["tactics"]["flee_at"]

    table = screens.table(TIMID)
    page = table.page
    page.route(
        "**/plan", lambda route: route.continue_(post_data=route.request.post_data_json | {"fights": 100})
    )
    button(page, "Find the best plan").click()
    dialog = page.get_by_role("dialog")
    button(dialog, SIDE).click()
    expect(dialog).to_contain_text("Never run.")
    check(page)
    assert flee_at() == 100
    button(dialog, "Adopt this plan").click()
    expect(page.get_by_role("alert")).to_contain_text("Undo takes it back")
    assert flee_at() == 0
    undo = page.get_by_role("button", name="Undo")
    expect(undo).to_contain_text("change tactics")
    table.press(undo)
    assert flee_at() == 100
