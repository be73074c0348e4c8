"""Setting a scene up for the exact odds of one attack."""

from fracas.engine.choices import Action
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError, match
from fracas.rules.v5 import blood, offers, powers
from fracas.rules.v5.contest import REROLL_FAILURES
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack


def arrange(scene: Conflict, who: Fighter, action: Action[Fighter], asked: Spec) -> None:
    attack = who.sheet.attack(action.kind, action.item)
    for name in asked["powers"] + ["feral_weapons"] * (attack.claws and not who.can_use(attack)):
        _switch_on(who, name)
    if asked["surge"]:
        if not who.can_rouse():
            raise FracasError(f"{who.sheet.name} cannot Surge: it takes a vampire below Hunger 5.")
        action.add("surge")
    if asked["willpower"]:
        who.always("reroll", REROLL_FAILURES)
    who.attribute = asked.get("attribute", who.attribute)
    who.skill = asked.get("skill", who.skill)
    for target in action.targets():
        for name in asked["target_powers"]:
            _switch_on(target, name)
        if "range" in asked:
            who.distant = target.distant = asked["range"] == "beyond"
            who.close_to = target if asked["range"] == "close" else None
            target.close_to = who if asked["range"] == "close" else None
        if target.declared is not None and target.declared.target is not None:
            target.declared = None  # or it would answer in place of the defence that was asked about
        target.cover = asked.get("cover", target.cover)
        target.always("defend" if attack.physical else "resist", _defence(who, attack, target, asked))


def _switch_on(who: Fighter, name: str) -> None:
    lasting = powers.names(who.sheet.powers & powers.FOR_THE_SCENE)
    blood.switch_on(who, match(name, lasting, f"scene-long power of {who.sheet.name}:"))


def _defence(who: Fighter, attack: Attack, target: Fighter, asked: Spec) -> Action[Fighter]:
    if asked["defence"] == "dodge" and not attack.physical:
        return Action("stand_firm")
    if asked["defence"] != "fight_back":
        return Action(asked["defence"])
    close = attack.physical and (not attack.ranged or who.engaged_with(target))
    names = [offers.reply_name(reply) for reply in offers.replies(target, attack, close)]
    if not names or not offers.is_free(target):
        raise FracasError(f"{target.sheet.name} has no way to fight back against that. Try dodge.")
    return Action("fight_back", None, match(asked.get("target_weapon", names[0]), names, "weapon"))
