import fracas

TIMID = {"like": "neonate", "name": "[b]Ana", "tactics": {"flee_at": 100}}
QUICK = "--fights 60 --seed 1 --jobs 1"


def test_a_plan_is_said_and_written_but_never_over_a_file(run, duel):
    duel("quickstart", ana=TIMID, bo={"like": "neonate"})
    said = run(f"plan duel.json --side us {QUICK} --write best").said
    assert "With this plan us win" in said
    assert "Never run." in said
    assert fracas.load("best.yaml").to_dict()["sides"]["us"]["tactics"]["flee_at"] == 0
    again = run(f"plan duel.json {QUICK} --write best")
    assert (again.status, "already exists" in again.err) == (2, True)


def test_a_saved_fight_is_planned_and_a_wrong_side_is_named(run, duel):
    duel("quickstart", ana=TIMID, bo={"like": "neonate"})
    fracas.start("duel.json", seed=1).save("saved.json")
    found = run(f"plan saved.json {QUICK} --json").json
    assert found["win"] > found["original"]
    assert "--side" in run("plan duel.json --side thme").err


def test_the_range_is_shown_in_the_terminal_and_on_the_page(run, duel, tmp_path):
    duel("quickstart", ana=TIMID | {"side": "<i>us"}, bo={"like": "neonate"})
    assert "Best for <i>us: " in run(f"simulate duel.json --range {QUICK} --html page.html").said
    page = (tmp_path / "page.html").read_text()
    assert "Best for &lt;i&gt;us" in page
    assert "<i>" not in page


def test_balance_says_which_chance_it_aims_at(run, duel):
    duel("quickstart")
    said = run("balance duel.json --aim low --pin count --pin ratings --fights 10 --jobs 1").said
    assert "when their foes play their best" in said
    assert "--aim" in run("balance duel.json --aim middle").err


def test_the_tactics_flag_takes_a_plan_and_warns_of_a_slip(run):
    how = "'coterie=targets=Guard dog,Hunter,reckless,opening=Prowess,avoid=bite,grapple'"
    report = run(f"simulate v5-starter --fights 2 --tactics {how} --json").json
    assert report["combatants"]["Mara"]["tactics"] == {
        "style": "reckless",
        "flee_at": 0,
        "spending": "freely",
        "targets": ["Guard dog", "Hunter"],
        "opening": "Prowess",
        "avoid": ["bite", "grapple"],
    }
    slip = run("simulate v5-starter --fights 2 --tactics Mara=attack=bitte")
    assert "'bite'" in slip.err
    assert "keeping to bitte" in slip.said
