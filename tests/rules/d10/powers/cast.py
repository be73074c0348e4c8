"""The d10 cast, at a table where everyone acts in the order of the file with no dice scripted for initiative."""

from tests.rules.d10.cast import GUN, is_classic, miss, questions, roll, rolled
from tests.scripted import Scripted

MORTAL = {"kind": "mortal"}
FRIEND = {"side": "red"}
ARMED = {"weapons": [GUN]}
BLADE = {"weapons": [{"name": "blade", "damage": 2}]}


class InOrder(Scripted):
    def roll(self, pool):
        if pool.purpose == "initiative":
            place = min(2, pool.who.index)
            classic = roll(min(pool.total, 3 - place), pool.total)
            self.rolls.insert(0, classic if is_classic(self) else [[10, 5, 1][place]])
        return super().roll(pool)


def botch(dice):
    return [1] + [2] * (dice - 1)


def turn(fight, *dice):
    return fight.dice(*dice).turn()


def acts(fight, who, action, *targets, dice=(), **extras):
    """A turn in which they do this, and the others do as they have been told or wait."""
    return turn(fight.says(who, "declare", action, *targets, **extras), *dice)


def uses(fight, action, *targets, dice=(), **extras):
    return acts(fight, "Ann", action, *targets, dice=dice, **extras)


def tries(fight, who, action, *targets, dice=(), **extras):
    """One attack or power, with no turn around it."""
    return fight.dice(*dice).rehearse(who, action, *targets, **extras)


def starts(fight, power, *dice, who="Ann"):
    return fight.dice(*dice).call(who, "activate", item=power)


def imposed(fight, who, condition, **details):
    return fight.edit("condition", who=who, name=condition, **details)


def frenzied(fight, who):
    return fight.edit("set", who=who, values={"frenzy": "frenzy"})


def provoked(fight, who, provocation, *dice):
    return fight.dice(*dice).call(who, "frenzy_test", provocation=provocation)


def wounded(fight, who, levels, harm, *dice):
    return fight.dice(*dice).call(who, "damage", harm=harm, levels=levels)


def checked(fight, who, attribute, ability, dice):
    """The difficulty at which the Storyteller's call for this pool, of so many dice, is rolled."""
    fight.dice(miss(dice)).call(who, "test", attribute=attribute, ability=ability)
    return rolled(fight, "test")[1]


def damage(fight, levels):
    """The roll by which so many dice do as many levels. Classic has none."""
    return [] if is_classic(fight) else [roll(levels, levels)]


def lands(fight, levels, pool=3):
    """The rolls, up to soak, of a one-success attack of so much damage."""
    return [roll(1, pool), *damage(fight, levels)]


def holds(fight, who="Ann", whom="Bob", pool=3):
    return tries(fight, who, "hold", whom, dice=[roll(1, pool)])


def menu(fight, who):
    """The targets of each kind of action on their last declaration, by name."""
    found = {}
    for offer in questions(fight, who)[-1].offers:
        if offer.is_open():
            found.setdefault(offer.kind, []).extend(each.profile.name for each in offer.targets or [])
    return found


def next_menu(fight, who, *dice):
    return menu(turn(fight, *dice), who)


def extras(fight, who, action):
    return next(offer.extras for offer in questions(fight, who)[-1].offers if offer.kind == action)


def turns_lost(fight, who, most=5):
    """For how many turns from now they are offered nothing but waiting."""
    lost = 0
    while lost < most and list(next_menu(fight, who)) == ["wait"]:
        lost += 1
    return lost


def actors(fight):
    return [event["who"] for event in fight.told("acted") if event["action"] != "wait"]


def can_defend(fight, who, attacker, pool=3, after=None):
    """Whether a punch that hits by one is met with the question of a defence. It does no damage."""
    before = len(questions(fight, who, "defend"))
    after = after or [miss(2) if not is_classic(fight) else roll(2, 2)]
    tries(fight, attacker, "strike", who, dice=[roll(1, pool), *after])
    return len(questions(fight, who, "defend")) > before


def spent(fight, who="Ann"):
    """Their blood and Willpower."""
    return fight[who].blood_spent, fight[who].willpower_spent
