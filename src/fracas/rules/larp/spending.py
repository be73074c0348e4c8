"""What a sensible person spends: in step 1, and in a challenge. Nothing here changes the scene."""

from typing import Final

from fracas.engine.choices import YES, Action
from fracas.engine.combatant import EMPTY
from fracas.engine.entries import codes, flags, tags
from fracas.engine.entries.power import Power
from fracas.engine.moves import NO_LINES, UNPRICED, Lines
from fracas.engine.powers import remedies, restraints
from fracas.engine.powers.actions import END, SPEND
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import attacks_on, lines_on
from fracas.engine.tactics import FREELY, SPARINGLY, plays_for_time, spares, wants_out
from fracas.rules.larp import blood, guesses, intentions, movement, moves, payment, power_flags, power_tags
from fracas.rules.larp.bids import DARKNESS, MIGHT, WILLPOWER, Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import category_of
from fracas.rules.larp.sheet import BRUISED, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES, NO_CATEGORY, PHYSICAL, TRAIT_SUPPLIES

NOTHING: Final[Action[Fighter]] = Action("spend_nothing")
EXTRA_ACTIONS: Final = power_flags.SWIFTNESS | power_flags.LEGERITY
CELERITY: Final = "celerity"
HEAL: Final = "heal"
BOOST: Final = "boost"
# With no more Traits than this in a category, it is time to refresh them.
FEW_TRAITS: Final = 2
# A foe who deals this many times less than they take is no threat.
OUTCLASSED: Final = 3
# On the scale of a price: what Celerity must add to come before healing, and before a Physical Trait.
BEFORE_HEALING: Final = 200
BEFORE_TRAITS: Final = 100
# And what an attack must be worth, to spend anything else on making another.
WORTH_HASTE: Final = 50
# Below this percentage of their blood, someone with powers to pay for keeps it for those.
PLENTY: Final = 65


class Outlay:
    """The spending of one round, put together in order of need. Nothing goes in that could not be paid."""

    def __init__(self, scene: Combat, who: Fighter) -> None:
        self.scene: Final = scene
        self.who: Final = who
        self.uses: Final = blood.uses(scene, who, EMPTY)
        self.action: Final[Action[Fighter]] = Action("spend")
        self.blood_left = who.blood_left_this_round()

    def add(self, use: str, value: str = YES) -> bool:
        return value in self.uses.get(use, EMPTY) and self._add_if_able(use, value)

    def _add_if_able(self, use: str, value: str) -> bool:
        action = self.action
        before = action.extras
        if action.has(use):
            return False
        if blood.objection(self.who, action.add(use, value)):
            action.extras = before
            return False
        return True

    def add_power(self, power: Power, times: int = 1) -> None:
        payer = self.who.repertoire().payers.get(power.key, power)
        most = blood.most_times(self.scene, self.who, payer) if payer in self.who.repertoire().step_1 else 0
        times = min(times, most)
        if times and self._add_if_able(payer.offered, str(times) if most > 1 else YES):
            self.blood_left -= payment.blood_due(self.who, payer.spending(times))

    def add_blood(self, use: str, desperate: bool) -> None:
        """As much as the use can take, and they can spare."""
        who, amounts = self.who, self.uses.get(use)
        if amounts is None or self.action.has(use):
            return
        pool = who.blood - who.blood_left_this_round() + self.blood_left
        amount = min(self.blood_left, len(amounts))
        while amount and not desperate and not spares(who, pool - amount, who.sheet.most_blood):
            amount -= 1
        if amount:
            self.action.add(use, amounts[amount - 1])
            self.blood_left -= amount


def spend(scene: Combat, who: Fighter) -> Action[Fighter]:
    thrifty = who.sheet.tactics.spending < SPARINGLY
    has_powers = len(who.repertoire().step_1) > 0 or len(who.in_force) > 0
    fresh = who.physical_left >= who.sheet.counts[PHYSICAL]
    if not has_powers and (thrifty or (fresh and not who.blood_left_this_round())):
        return NOTHING
    outlay = Outlay(scene, who)
    if who.out:
        if not thrifty:
            outlay.add_blood(HEAL, True)
        return outlay.action if outlay.action.extras else NOTHING
    target = intentions.target_of(scene, who) if restraints.can_strike_back(who) else None
    lines = NO_LINES if target is None else lines_on(scene, who, target)
    if not thrifty:
        _on_physical_traits(scene, outlay, who, target)
        if who.state() >= WOUNDED:
            outlay.add_blood(HEAL, True)
    busy = has_powers and _on_powers(scene, outlay, who, lines)
    if not thrifty:
        quick = CELERITY in outlay.uses and not busy
        _on_the_body(scene, outlay, who, target, _worth_of_speed(scene, who, target) if quick else 0)
        _on_traits_for_powers(outlay, who, lines)
    return outlay.action if outlay.action.extras else NOTHING


def _on_powers(scene: Combat, outlay: Outlay, who: Fighter, lines: Lines) -> bool:
    """Gives whether the power that they mean to use takes the whole round."""
    if who.in_force and (hindrance := _hindrance(scene, who)) is not None:
        outlay.add(END, hindrance.offered)
    leaving = intentions.is_leaving(scene, who)
    if who.power_hooks.remedies and (remedy := remedies.free(scene, who, leaving)) is not None:
        outlay.add_power(remedy)
    if not restraints.can_strike_back(who):
        return False
    intended = intentions.of(scene, who)
    power = who.power_hooks.action_power(intended.kind)
    if power is not None:
        outlay.add_power(power, max(1, intended.number(SPEND)))
    for each in who.power_hooks.attack_powers:
        if intended.has(each.offered):
            outlay.add_power(each)
    if who.power_hooks.free_powers:
        peaceful = leaving or plays_for_time(scene, who)
        for each in _free_powers(scene, who, NO_LINES if peaceful else lines, peaceful):
            outlay.add_power(each)
        if intended.target is not None and not peaceful and (haste := _haste(scene, who, lines)) is not None:
            outlay.add_power(haste)
    return power is not None and power.whole_turn


def _haste(scene: Combat, who: Fighter, lines: Lines) -> Power | None:
    """Further actions that cost no blood. Their worth turns on what else is in force, which no bout allows for."""
    hasty = [
        power for power in who.power_hooks.free_powers if power.flags & EXTRA_ACTIONS and not power.price
    ]
    if not hasty or choosing.free_power(scene, who, lines, hasty) is not None or who.has(EXTRA_ACTIONS):
        return None
    target = intentions.target_of(scene, who)
    best = None if target is None else choosing.attack(scene, who, who.power_hooks, target, False)
    if best is not None and best.worth >= WORTH_HASTE:
        for power in hasty:
            if intentions.would_use(scene, who, power):
                return power
    return None


def _free_powers(scene: Combat, who: Fighter, lines: Lines, peaceful: bool) -> list[Power]:
    """Their lines, and then whatever keeps foes off, so long as none ends another."""
    left = who.power_hooks.free_powers
    chosen: list[Power] = []
    while left:
        best = choosing.free_power(scene, who, lines, left) or _protection(scene, who, left, peaceful)
        if best is None:
            break
        chosen.append(best)
        left = [power for power in left if power.family != best.family and not best.ends(power)]
    return chosen


def _protection(scene: Combat, who: Fighter, among: list[Power], peaceful: bool) -> Power | None:
    """Hiding, which no bout can try once a challenge has opened it, or what lasts while they harm nobody."""
    for power in among[::-1]:
        hides = (
            power.flags & flags.BEING_SEEN != 0 and not restraints.is_hidden(who) and _sees_a_foe(scene, who)
        )
        wanted = hides or (peaceful and power_flags.HARMING in power.until)
        if wanted and intentions.would_use(scene, who, power):
            return power
    return None


def _sees_a_foe(scene: Combat, who: Fighter) -> bool:
    return any(restraints.perceives(who, foe) for foe in scene.foes(who))


def _hindrance(scene: Combat, who: Fighter) -> Power | None:
    """A shape of their own in which they cannot fight, or a power that has made a standoff."""
    if not wants_out(scene, who) and not plays_for_time(scene, who):
        for power in blood.at_will(who):
            aloof = power.flags & flags.BEING_SEEN != 0 or power_flags.HARMING in power.until
            if moves.is_a_refuge(power) or (aloof and not _could_shoot_a_foe(scene, who)):
                return power
    return None


def _could_shoot_a_foe(scene: Combat, who: Fighter) -> bool:
    return any(restraints.can_attack(who, foe, tags.ATTACK | tags.RANGED) for foe in scene.foes(who))


def _on_the_body(scene: Combat, outlay: Outlay, who: Fighter, target: Fighter | None, speed: int) -> None:
    """Celerity, healing and Physical Traits compete for the round's blood. `speed` is what Celerity would be worth."""
    desperate = who.state() >= WOUNDED
    if speed >= BEFORE_HEALING:
        outlay.add_blood(CELERITY, desperate)
    for power in who.power_hooks.reactions:
        if can_spare(who, power):
            outlay.add_power(power)
    if who.state() >= BRUISED:
        outlay.add_blood(HEAL, desperate)
    if speed >= BEFORE_TRAITS:
        outlay.add_blood(CELERITY, desperate)
    if outlay.blood_left and target is not None and _wants_traits(scene, who, target):
        outlay.add_blood(BOOST, desperate)


def _worth_of_speed(scene: Combat, who: Fighter, target: Fighter | None) -> int:
    """That of the actions which Celerity adds. To someone who is leaving or far off, each is as good as a blow."""
    extra = 0
    for flag in (power_flags.SWIFTNESS, power_flags.LEGERITY):
        extra += who.power_hooks.has(flag, power_tags.CELERITY) and not who.has(flag)
    if not extra or not restraints.can_act(who) or intentions.keeps_up(scene, who):
        return 0
    if intentions.is_leaving(scene, who):
        return BEFORE_TRAITS if movement.chaser(scene, who) is not None else 0
    if target is None or plays_for_time(scene, who):
        return 0
    best = choosing.attack(scene, who, who.power_hooks, target, False)
    if best is not None:
        return extra * best.worth
    return BEFORE_TRAITS if who.holder is not None or movement.steps_to_reach(scene, who, target) else 0


def _blow(scene: Combat, who: Fighter, target: Fighter) -> int:
    priced = attacks_on(scene, who, who.power_hooks, target)
    return priced[0].dealt if priced else 0


def _is_a_threat(scene: Combat, who: Fighter, foe: Fighter) -> bool:
    return _blow(scene, foe, who) * OUTCLASSED > _blow(scene, who, foe)


def _wants_traits(scene: Combat, who: Fighter, foe: Fighter) -> bool:
    """Not against a lone mortal weakling, or with blood that their powers will need."""
    if who.sheet.tactics.spending == FREELY:
        return True
    for move in (
        lines_on(scene, who, foe).actions if 100 * who.blood < PLENTY * who.sheet.most_blood else EMPTY
    ):
        if move.power is not None and move.power.price and not move.power.on_self:
            return False
    return len(scene.foes(who)) > 1 or foe.sheet.vampire or _is_a_threat(scene, who, foe)


def _on_physical_traits(scene: Combat, outlay: Outlay, who: Fighter, target: Fighter | None) -> None:
    """They come back only once. Between equals the count decides every tie, so it is not left until late."""
    due = who.physical_left <= FEW_TRAITS
    if not due and target is not None and who.physical_left < who.sheet.counts[PHYSICAL]:
        alone = len(scene.standing()) == 2
        due = alone and _is_a_threat(scene, who, target) and _is_a_threat(scene, target, who)
    restored = due and (outlay.add("prowess") or outlay.add("refresh", CATEGORIES[PHYSICAL]))
    if who.physical_left < FEW_TRAITS and not restored:
        outlay.add_blood(BOOST, True)


def _on_traits_for_powers(outlay: Outlay, who: Fighter, lines: Lines) -> None:
    for move in lines.actions:
        power = move.power
        if power is not None and power.roll is not None and who.traits(category_of(power)) <= FEW_TRAITS:
            outlay.add("refresh", CATEGORIES[category_of(power)])


def can_spare(who: Fighter, power: Power) -> bool:
    """A reaction that can rebound on its user is never worth it."""
    sheet, cost = who.sheet, power.cost
    if power.use == codes.REACTION and any(outcome.on_self for outcome in power.loss):
        return False
    if not cost:
        return True
    if payment.times_paid(who, power):
        return power.most_spent is None or payment.spends_blood(power) or _can_spare_traits(who, power)
    if sheet.tactics.spending < SPARINGLY or not _can_spare_traits(who, power):
        return False
    if "willpower" in cost and not spares(who, who.willpower_left - cost["willpower"], sheet.willpower):
        return False
    price = power.price - who.paid_toward.count(power.key)
    return not price or who.state() >= WOUNDED or spares(who, who.blood - price, sheet.most_blood)


def _can_spare_traits(who: Fighter, power: Power) -> bool:
    for category, coin in enumerate(TRAIT_SUPPLIES):
        left = who.traits(category) - power.cost.get(coin, 0)
        if coin in power.cost and not spares(who, left, who.sheet.counts[category]):
            return False
    return True


def ignores_wounds(who: Fighter) -> bool:
    """With Willpower to spare, or with the last of it to be able to bid at all."""
    if who.penalty() < WOUNDED or not who.willpower_to_spend():
        return False
    needed = who.physical_left < 2 and who.sheet.tactics.spending >= SPARINGLY
    return needed or spares(who, who.willpower_left - 1, who.sheet.willpower)


def retests(scene: Combat, bid: Bid, source: str) -> bool:
    who = bid.who
    power = who.reaction(source)
    if power is not None:
        return can_spare(who, power)
    if source == WILLPOWER:
        return spares(who, who.willpower_left - 1, who.sheet.willpower)
    return source in (MIGHT, DARKNESS) or who.sheet.tactics.spending >= SPARINGLY


def overbids(scene: Combat, bid: Bid, other: Bid) -> bool:
    """With what looks like double. Exact odds take no such advice, and so are spared the guess."""
    if scene.table.foresight == UNPRICED or other.category == NO_CATEGORY:
        return False
    looks_double = bid.count(scene, False).total >= 2 * guesses.count_of(scene, other)
    return looks_double and guesses.misjudged(other) not in bid.who.powers_tried


def spends_stamina(who: Fighter) -> bool:
    return spares(who, who.physical_left - 1, who.sheet.counts[PHYSICAL])
