"""The night around a fight, as it is played in a scene: hunts, chases, words and stalking."""

from typing import Final

from fracas.engine import goals
from fracas.engine.choices import Action
from fracas.engine.combatant import AUTO, FLED
from fracas.engine.shapes import SheetData
from fracas.rules.quickstart import attack, challenges, pools, pursuit, tactics
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import NONE
from fracas.rules.quickstart.state import Night

HUNTS_A_NIGHT: Final = 6
PREYS_TRAITS: Final = {"physical": 1, "mental": 1, "social": 2, "psychic": 1}
SWOONED: Final = "swooned"


def hunt(scene: Night, who: Fighter, area: str) -> None:
    """With no `area`, they hunt where they already are."""
    area = area or (challenges.USUAL_AREA if who.hunting == NONE else who.hunting)
    found = pools.roll_trait(scene, who, "hunt", "mental", challenges.AREAS[area])
    who.hunts += 1
    who.hunting = area
    if not found:
        scene.table.tell("found_nobody", who, detail=area)
        return
    prey = scene.join(_prey(scene, who))
    prey.foe = who
    prey.acted = True
    who.prey = who.foe = prey
    scene.table.tell("found_prey", who, prey)


def _prey(scene: Night, hunter: Fighter) -> SheetData:
    number = 1
    while scene.named(f"Prey {number}") is not None:
        number += 1
    return {
        "name": f"Prey {number}",
        "side": "prey" if scene.sides[hunter.side] != "prey" else "herd",
        "kind": "mortal",
        "player": False,
        "hidden": False,
        "pilot": AUTO,
        "traits": PREYS_TRAITS,
        "disciplines": {},
        "powers": [],
        "weapons": [],
        "range": hunter.range,
        "tactics": {"flee_at": 100},
    }


def let_go(scene: Night, who: Fighter, victim: Fighter) -> None:
    scene.release(who)
    if who.fed_on is victim and not victim.sheet.vampire:
        scene.set_fate(victim, SWOONED)


def review_hunt(scene: Night, who: Fighter) -> None:
    """A hunt is over once prey has been fed on, and has failed when the night runs out."""
    prey = who.prey
    if prey is not None and not prey.out:
        return
    who.prey = None
    if prey is not None and who.fed_on is prey:
        who.hunting = NONE
        scene.fed = True
    elif who.hunts >= HUNTS_A_NIGHT:
        who.hunting = NONE
        scene.table.tell("dawn", who)
        if not scene.fed and not scene.goes_on_hunting() and not scene.foes(who):
            scene.decide(goals.NOBODY)
    scene.cast_changed()


def flee(scene: Night, who: Fighter) -> None:
    attack.loosen(scene, who)
    pursuer = pursuit.pursuer_of(scene, who)
    if pursuer is not None:
        chases = scene.table.confirm(pursuer, "give_chase", tactics.gives_chase(scene, pursuer, who), who)
        if chases and chase(scene, pursuer, who):
            return
    scene.set_fate(who, FLED)


def chase(scene: Night, pursuer: Fighter, quarry: Fighter) -> bool:
    attack.loosen(scene, pursuer)
    caught = challenges.catches(
        scene.table, pursuer, quarry, pursuit.pace(scene, pursuer) - pursuit.pace(scene, quarry)
    )
    scene.table.tell("caught" if caught else "outran", pursuer, quarry)
    if caught and pursuer.gap(quarry):
        attack.go_to(scene, pursuer, quarry.at, quarry)
    return caught


def sway(scene: Night, who: Fighter, action: Action[Fighter], target: Fighter) -> None:
    kind = action.kind
    trait = challenges.APPROACHES[action.extra("approach") or "threats"] if kind == "intimidate" else "social"
    successes = pools.roll_trait(scene, who, "social", trait)

    def resist() -> int:
        against = "mental" if kind == "lead" else "psychic"
        return pools.roll_trait(scene, target, "resistance", against)

    unopposed = kind == "lead" and not action.has("inclined_to_disobey")
    scene.table.tell(f"sway_{challenges.opposed(successes, None if unopposed else resist)}", who, target)


def stalk(scene: Night, who: Fighter, watcher: Fighter) -> None:
    suspects = watcher.suspects or []
    difficulty = challenges.watching_difficulty(who in suspects)
    successes = pools.roll_trait(scene, who, "stealth", "physical")
    result = challenges.opposed(
        successes,
        lambda: pools.roll_trait(scene, watcher, "watch", "mental", difficulty),
    )
    if result == challenges.TIED and who not in suspects:
        watcher.suspects = suspects + [who]
    elif result == challenges.LOST:
        who.hidden = False
    scene.table.tell(challenges.STEALTH[result], who, watcher)
