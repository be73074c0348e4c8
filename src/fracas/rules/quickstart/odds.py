"""Setting a scene up for the exact odds of one attack."""

from fracas.engine.choices import Action
from fracas.engine.errors import FracasError
from fracas.engine.shapes import Flags
from fracas.rules.quickstart.attack import CLOSE_DEFENCES
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import CLAWS, RANGES
from fracas.rules.quickstart.state import Night


def arrange(scene: Night, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    target = action.target
    assert target is not None
    ranged = action.kind == "shoot" or action.kind == "throw"
    if not ranged and asked["defence"] not in CLOSE_DEFENCES:
        raise FracasError("a run is only a defence against a shot or a throw. Try dodge.")
    if asked["raise_physical"] and not who.sheet.vampire:
        raise FracasError("only a vampire can raise Physical.")
    who.claws = who.claws or (action.item == CLAWS and who.sheet.protean > 0)
    who.raised = max(who.raised, asked["raise_physical"])
    if ranged and ("range" in asked or not scene.turn):
        who.move_to(0)
        target.move_to(RANGES.index(asked.get("range", "medium")))
    if asked["defence"] != "none":
        target.stance = asked["defence"]
    target.acted = True
