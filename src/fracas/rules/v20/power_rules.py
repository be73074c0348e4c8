"""The words that a V20 power may use, besides those of both d10 editions."""

from dataclasses import replace

from fracas.engine.combatant import STAKED
from fracas.engine.entries import tags
from fracas.engine.entries.flags import ATTACK, TAGGED, Flag
from fracas.rules.d10 import harms, power_flags
from fracas.rules.d10.power_rules import power_rules
from fracas.rules.d10.traits import ABILITIES

SHARED = power_rules(ABILITIES)
POWER_RULES = replace(
    SHARED,
    tags={**SHARED.tags, "damage_roll": tags.DAMAGE_ROLL, "bashing": harms.BASHING},
    ignores={
        **SHARED.ignores,
        "cover": Flag(power_flags.IGNORES_COVER, "shoot past cover", scope=ATTACK),
        "daze": Flag(power_flags.IGNORES_DAZE, "cannot be dazed", scope=TAGGED),
        "staking": Flag(power_flags.IGNORES_STAKING, "cannot be staked", scope=TAGGED),
    },
    grants={
        **SHARED.grants,
        "blocking": Flag(power_flags.BLOCKING, "can block lethal and aggravated attacks", scope=TAGGED),
    },
    moments={**SHARED.moments, power_flags.DAZED: "when a blow would daze them"},
    fates=[*SHARED.fates, STAKED],
)
