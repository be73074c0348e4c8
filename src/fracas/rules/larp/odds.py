"""Setting a scene up for the exact odds of one challenge."""

from fracas.engine.choices import YES, Action
from fracas.engine.errors import FracasError, match
from fracas.engine.shapes import Flags
from fracas.rules.larp import movement, offers
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat


def arrange(scene: Combat, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    who.claws = who.claws or (attack is not None and attack.claws)
    action.add("boil", str(asked["boil"]))
    _prepare(who, asked, "")
    if "steps" in asked:
        action.add("steps", str(asked["steps"]))
    for target in action.targets():
        if "range" in asked:
            scene.measured = True
            target.distance = who.distance + asked["range"]
        touches = attack is not None or not movement.steps_to_reach(scene, who, target)
        if not touches or (attack is not None and not offers.can_attack(scene, who, attack, target)):
            raise FracasError(f"{target.sheet.name} is out of reach, or behind total cover.")
        _prepare(target, asked, "target_")
        target.declared = None
        walked = action.number("steps") * (-movement.STEP if action.has("away") else movement.STEP)
        feet = movement.gap(scene, who, target) - (walked if scene.measured else 0)
        target.always(
            "defend", _defence(target, attack is None or attack.close or feet <= movement.REACH, asked)
        )


def _prepare(who: Fighter, asked: Flags, prefix: str) -> None:
    who.celerity = who.celerity or (asked[f"{prefix}celerity"] and who.sheet.celerity > 0)
    if asked[f"{prefix}retests"]:
        who.always("retest", Action("retest"))
    if asked[f"{prefix}overbid"]:
        who.always("overbid", Action(YES))


def _defence(target: Fighter, close: bool, asked: Flags) -> Action[Fighter]:
    if asked["defence"] != "fight_back":
        return Action("relent" if asked["defence"] == "relent" else "defend")
    armed = [attack for attack in target.sheet.attacks if attack.hurts and target.can_use(attack)]
    if "target_weapon" in asked:
        known = [attack.item or offers.FISTS for attack in armed]
        return Action("strike_back", None, match(asked["target_weapon"], known, "weapon"))
    names = [attack.item or offers.FISTS for attack in armed if close or attack.ranged]
    return Action("strike_back", None, names[0]) if names else Action("defend")
