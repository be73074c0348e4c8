"""The flags and the moments that V5 adds to those of every ruleset. `power_rules` says what each means."""

from typing import Final

from fracas.engine.entries.flags import OWN

IGNORES_ARMOR: Final = OWN
IGNORES_BITE_PENALTY: Final = OWN << 1
IGNORES_IMPAIRMENT: Final = OWN << 2
IGNORES_LACK_OF_COVER: Final = OWN << 3
IGNORES_MINOR_ACTIONS: Final = OWN << 4
IGNORES_DARKNESS: Final = OWN << 5
IGNORES_MAGICAL_DARKNESS: Final = OWN << 6
IGNORES_LIGHT: Final = OWN << 7
IGNORES_EYES: Final = OWN << 8
IGNORES_SPEECH: Final = OWN << 9
IGNORES_STAKING: Final = OWN << 10
IGNORES_HUNGER: Final = OWN << 11
IGNORES_MESSY_CRITICALS: Final = OWN << 12
IGNORES_FRENZY: Final = OWN << 13
IGNORES_PROVOCATION: Final = OWN << 14
IGNORES_MENTAL_POWERS: Final = OWN << 15
IGNORES_BEING_MOVED: Final = OWN << 16

ENGAGEMENT: Final = OWN << 17
OUTPACING: Final = OWN << 18
FIRST_ACTION: Final = OWN << 19
SURGE_REROLL: Final = OWN << 20
GHOST_SIGHT: Final = OWN << 21
INCORPOREAL: Final = OWN << 22
FAMULUS: Final = OWN << 23
USERS_SKILLS: Final = OWN << 24
SHATTERING: Final = OWN << 25
QUICK_BLOW: Final = OWN << 26
VENOMOUS_BITE: Final = OWN << 27
POTENT_BLOOD: Final = OWN << 28
ALWAYS_MESSY: Final = OWN << 29
COSTLY_SURGE: Final = OWN << 30
COSTLY_VOICE: Final = OWN << 31
BRIGHT_LIGHT: Final = OWN << 32
RAGING: Final = OWN << 33

NO_HEALING: Final = OWN << 34
NO_SURGE: Final = OWN << 35
NO_LEAVING: Final = OWN << 36
NO_CLOSING: Final = OWN << 37
NO_SPEECH: Final = OWN << 38
NO_GAZE: Final = OWN << 39

IGNORES_BEING_SEEN: Final = OWN << 40

# For reactions that have only modifiers.
OUTPACED: Final = "outpaced"
AGGRAVATED_DAMAGE: Final = "aggravated_damage"

# For any power.
SURPRISED: Final = "surprised"
FALLING: Final = "falling"
STAKE_STRIKES: Final = "stake_strikes"
PROVOKED: Final = "provoked"
FRENZIED: Final = "frenzied"
FEEDING: Final = "feeding"
FED_ON: Final = "fed_on"
POWER_USED: Final = "power_used"
POWER_WORKED: Final = "power_worked"
MESSY_CRITICAL: Final = "messy_critical"
BEAST_SHOWS: Final = "beast_shows"
ACTION_FAILED: Final = "action_failed"

# For `until`.
ACTING: Final = "acting"
BRAWL: Final = "brawl"
STARVING: Final = "starving"
ROUSE_FAILS: Final = "rouse_fails"
STRUCK: Final = "struck"
SUCCESS: Final = "success"
CRITICAL: Final = "critical"
