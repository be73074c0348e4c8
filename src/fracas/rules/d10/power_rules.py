"""The words that a power may use in either d10 edition."""

from fracas.engine.entries import flags
from fracas.engine.entries.flags import ATTACK, NAMED, TAGGED, Flag
from fracas.engine.entries.rules import PowerRules
from fracas.engine.powers import hiding
from fracas.rules.clans_and_paths import PATHS
from fracas.rules.d10 import blood, harms, natures
from fracas.rules.d10 import power_flags as own
from fracas.rules.d10.beast import CAUSES
from fracas.rules.d10.handlers import HANDLERS
from fracas.rules.d10.power_effects import LIVE_RATINGS
from fracas.rules.d10.power_tags import TAGS
from fracas.rules.d10.requirements import PHRASES
from fracas.rules.d10.traits import ATTRIBUTES, DISCIPLINES, OF_THE_WILL, ratings_of

# A slip in one of these has always been an error. Any other name has been free to stand on a sheet.
GUARDED = ["celerity", "fortitude", "potence", "potence_surge", "feral_claws"]
IGNORES = {
    "armor": Flag(own.IGNORES_ARMOR, "ignore armour", scope=ATTACK),
    "wounds": Flag(own.IGNORES_WOUNDS, "lose no dice to wounds", scope=ATTACK),
    "lesser_wounds": Flag(own.IGNORES_LESSER_WOUNDS, "lose dice only to aggravated wounds"),
    "powers": Flag(own.IGNORES_POWERS, "cannot be affected", scope=NAMED),
    "darkness": Flag(own.IGNORES_DARKNESS, "see in ordinary darkness"),
    "magical_darkness": Flag(own.IGNORES_MAGICAL_DARKNESS, "see in magical darkness"),
    "off_hand": Flag(own.IGNORES_OFF_HAND, "attack as well with the off hand"),
}
GRANTS = {
    "claws": Flag(own.CLAWS, "can claw, for aggravated damage"),
    "biting": Flag(own.BITING, "can bite with no hold"),
    "surprise": Flag(own.SURPRISE, "attack too suddenly for any defence", scope=ATTACK),
    "stamina_soak": Flag(own.STAMINA_SOAK, "soak with Stamina", scope=TAGGED),
    "prone": Flag(own.PRONE, "lie on the ground until they get up"),
    "extra_attack": Flag(own.EXTRA_ATTACK, "have one more unarmed attack a turn"),
    "keen_senses": Flag(own.KEEN_SENSES, "can shoot in ordinary darkness, which adds only 1 to difficulties"),
    "feelers": Flag(own.FEELERS, "halve the penalty for ordinary darkness"),
    "magical_darkness": Flag(own.MAGICAL_DARKNESS, "are in darkness, whatever their senses"),
    "silence": Flag(own.SILENCE, "let no sound be made within 7 yards, so that spoken powers fail there"),
    "flight": Flag(own.FLIGHT, "fly, and so cannot be cut off by anyone who does not"),
    "double_speed": Flag(own.DOUBLE_SPEED, "move twice as fast"),
    "both_worlds": Flag(flags.BOTH_WORLDS, "can strike ghosts, and be struck by them"),
    "double_damage": Flag(own.DOUBLE_DAMAGE, "take double damage, before soak", scope=TAGGED),
    "lameness": Flag(own.LAME, "walk at a quarter of the speed, and cannot run"),
    "short_legs": Flag(own.SHORT_LEGS, "run at half speed"),
    "thin_blood": Flag(own.THIN_BLOOD, "pay double for all that costs blood"),
    "slow_healing": Flag(
        own.SLOW_HEALING, "pay 2 blood to heal a level, and sleep 5 days for an aggravated one"
    ),
    "rising_wounded": Flag(
        own.RISING_WOUNDED, "begin Wounded, unless the sheet gives their blood or their wounds"
    ),
    "need_of_soil": Flag(
        own.NEEDS_SOIL, "halve their pools for each of the sheet's `days_from_soil`, down to 1 die"
    ),
    "weak_will": Flag(own.WEAK_WILL, "count as weak-willed"),
    "hot_temper": Flag(own.HOT_TEMPER, "cannot spend Willpower to hold off a frenzy"),
    "blood_curse": Flag(
        own.BLOOD_CURSE, "gain nothing by diablerie, and take the victim's Willpower in aggravated damage"
    ),
}
FORBIDS = {
    "own_side": Flag(flags.OWN_SIDE, "fight for the user, who picks their actions"),
    "body": Flag(flags.BODY, "exchange physical attacks only with others who have no body"),
    "willpower": Flag(own.NO_WILLPOWER, "cannot spend Willpower"),
    "healing": Flag(own.NO_HEALING, "cannot heal"),
    "moving": Flag(own.NO_MOVING, "cannot move or flee"),
    "approaching_source": Flag(own.NO_APPROACH, "cannot move toward whoever caused it"),
    "speech": Flag(own.NO_SPEECH, "cannot speak"),
    "gaze": Flag(own.NO_GAZE, "cannot meet anyone's eyes"),
    "touch": Flag(own.NO_TOUCH, "cannot use a power by touch"),
}
MOMENTS = {
    **hiding.MOMENTS,
    own.TURN_BEGINS: "as each turn begins",
    own.ROLLED_ACTION: "after an attack, or an action that has a roll",
    own.LANDS_BLOW: "when their close blow or touch lands, hurt or not",
    own.STRUCK: "when a close blow or a touch lands on them",
    own.TARGETED: "when a power is about to be used on them",
    own.FEEDING: "on drinking or taking blood",
    own.FED_ON: "when someone takes their blood",
    own.LOSING_CONTROL: "when about to frenzy",
    own.FRENZIED: "on falling into frenzy or Rötschreck",
    own.WOUNDED: "after a wound from any source",
    own.FELLED: "when a wound fills their track",
    own.BEAUTY: "when confronted with great beauty",
    own.VICE: "when confronted with their vice",
    own.CROSS: "when confronted with a cross or other holy symbol",
    own.FLASH: "when caught in a flash or a blast",
}


def power_rules(abilities: list[str]) -> PowerRules:
    """An edition adds the words for rules that are its own."""
    return PowerRules(
        costs={
            "blood": ("blood", "blood"),
            "willpower": ("Willpower", "Willpower"),
            "rage": ("Rage", "Rage"),
        },
        spendable=["blood", "willpower"],
        harms=list(harms.HARMS),
        traits=[*ATTRIBUTES, *abilities, *OF_THE_WILL],
        modifiers=[
            *["dice", "successes", "difficulty", "trait", "attackers_dice", "attackers_difficulty"],
            *["damage", "harm", "pierces", "damage_taken", "harm_taken", "immune", "order", "health"],
        ],
        disciplines=DISCIPLINES,
        paths=PATHS,
        open_disciplines=True,
        named_under=("powers", "merits"),
        guarded_names=GUARDED,
        brought=natures.brought,
        features=[
            *["lends", "whole_turn", "prepared", "rolls_once", "frenzy_difficulty"],
            *["soak_rolls", "ranges", "upkeep", "named_pools"],
        ],
        ratings=["generation", "humanity", "wildness", *LIVE_RATINGS],
        changeable_ratings=["generation"],
        read_ratings=ratings_of,
        tags=TAGS,
        own_tags=["illusion", "solid", "silver", "blast", "holy", "chance", "searching"],
        difficulties=(2, 10),
        rated_difficulties=True,
        ignores=IGNORES,
        grants=GRANTS,
        forbids=FORBIDS,
        requirements=PHRASES,
        endings={
            own.ACTING: "they do anything but wait",
            own.STRUCK: "a close blow lands on them",
            own.INITIATIVE: "they have rolled initiative",
            own.TURN_ENDS: "this turn ends",
            own.WRONGED: "the user's side hurts them",
        },
        protections=["soak"],
        supplies=["blood", "willpower", "corpses"],
        fates=["torpor"],
        provocations=list(CAUSES),
        distance="yards",
        triggers={
            own.ROLL_FAILED: "to make a failed roll again",
            own.FATAL_ROLL: "to have the dice of a wound that would kill them rolled again",
        },
        moments=MOMENTS,
        handlers={name: each.phrase for name, each in HANDLERS.items()},
        extras=[
            *["willpower", "specialty", "split", "finishing_blow", "abort_with_willpower", "ignore_wounds"],
            *[*blood.RAISES, "heal_in_haste", "potence", "claws", "blood", "levels", "yards", "stakes"],
            *["called_shot", "angle", "delay", "full_defence", "touch", "dice", "off_hand", harms.AT_MOST],
            "spend",
        ],
    )
