import time

import pytest

from tests.browser.firefox import firefox, until
from tests.browser.screens import DOUBLE_TAP, alley
from tests.web.served import Served


@pytest.mark.parametrize("rules", ["v5", "larp"])
def test_a_fight_is_played_to_its_end_from_a_firefox_of_a_phones_size(tmp_path, request, rules):
    table = Served(tmp_path / "table")
    request.addfinalizer(table.kill)
    path, seats = table.fight(alley(rules, player=True))
    table.api.post(
        f"{path}/edits", json={"edit": "set", "details": {"who": "foes", "values": {"pilot": "auto"}}}
    )
    taps = 0
    with firefox(tmp_path) as phone:
        phone.open(seats["Ana"]["link"])
        while (view := table.api.get(path).json())["prompts"]:
            prompt = view["prompts"][0]
            if prompt["for_storyteller"]:
                table.api.post(f"{path}/answers", json={"prompt": prompt["id"]}).raise_for_status()
                continue
            time.sleep(DOUBLE_TAP)
            phone.tap(f'[data-prompt="{prompt["id"]}"] :is(.advice, .options button)')
            until(lambda: table.api.get(path).json()["clock"] > view["clock"])
            taps += 1
            assert phone.value_of("document.documentElement.scrollWidth <= innerWidth")
        until(lambda: f"Victory for {view['winner']}." in phone.value_of("document.body.innerText"))
        assert (taps > 1, phone.errors) == (True, [])
