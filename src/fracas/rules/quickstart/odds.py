"""Setting a scene up for the exact odds of one attack."""

from fracas.engine.choices import Action
from fracas.engine.errors import FracasError
from fracas.engine.powers.actions import assume, assume_named
from fracas.engine.shapes import Flags
from fracas.rules.quickstart.attack import CLOSE_DEFENCES
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import RANGES
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import SHOOT, THROW


def arrange(scene: Night, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    ranged = action.kind == SHOOT or action.kind == THROW
    if not ranged and asked["defence"] not in CLOSE_DEFENCES:
        raise FracasError("a run is only a defence against a shot or a throw. Try dodge.")
    if asked["raise_physical"] and not who.sheet.vampire:
        raise FracasError("only a vampire can raise Physical.")
    weapon = who.dormant_attack(action.kind, action.item)
    if weapon is not None and weapon.needs is not None:
        assume(scene, who, weapon.needs)
    for name in asked["powers"]:
        assume_named(scene, who, name)
    who.raised = max(who.raised, asked["raise_physical"])
    for target in action.targets():
        for name in asked["target_powers"]:
            assume_named(scene, target, name)
        if ranged and ("range" in asked or not scene.turn):
            who.move_to(0)
            target.move_to(RANGES.index(asked.get("range", "medium")))
        if asked["defence"] != "none":
            target.stance = asked["defence"]
        target.acted = True
