"""Setting a scene up for the exact odds of one attack."""

from fracas.engine.choices import Action
from fracas.engine.errors import FracasError, match
from fracas.engine.powers.actions import assume, assume_named
from fracas.engine.shapes import Flags
from fracas.rules.v5 import offers
from fracas.rules.v5.contest import REROLL_FAILURES
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack


def arrange(scene: Conflict, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    if attack is not None and attack.needs is not None:
        assume(scene, who, attack.needs)
    for name in asked["powers"]:
        assume_named(scene, who, name)
    if asked["surge"]:
        if not who.can_surge():
            raise FracasError(f"{who.sheet.name} cannot Surge: it takes a vampire below Hunger 5.")
        action.add("surge")
    if asked["willpower"]:
        who.always("reroll", REROLL_FAILURES)
    who.attribute = asked.get("attribute", who.attribute)
    who.skill = asked.get("skill", who.skill)
    for target in action.targets():
        for name in asked["target_powers"]:
            assume_named(scene, target, name)
        if "range" in asked:
            who.distant = target.distant = asked["range"] == "beyond"
            who.close_to = target if asked["range"] == "close" else None
            target.close_to = who if asked["range"] == "close" else None
        if target.declared is not None and target.declared.target is not None:
            target.declared = None  # or it would answer in place of the defence that was asked about
        target.cover = asked.get("cover", target.cover)
        if attack is not None:
            target.always("defend" if attack.physical else "resist", _defence(who, attack, target, asked))


def _defence(who: Fighter, attack: Attack, target: Fighter, asked: Flags) -> Action[Fighter]:
    if asked["defence"] == "dodge" and not attack.physical:
        return Action("stand_firm")
    if asked["defence"] != "fight_back":
        return Action(asked["defence"])
    close = who.is_up_close(attack, target)
    names = [offers.reply_name(reply) for reply in offers.replies(target, who, attack, close)]
    if not names or not offers.is_free(target):
        raise FracasError(f"{target.sheet.name} has no way to fight back against that. Try dodge.")
    return Action("fight_back", None, match(asked.get("target_weapon", names[0]), names, "weapon"))
