"""The end of the story as one viewer reads it, and the lines that a question needs beside it."""

from collections.abc import Sequence

from fracas.engine.combatant import DEAD, Combatant
from fracas.engine.events import Event, Rolled
from fracas.engine.pool import Pool
from fracas.engine.shapes import Json
from fracas.play import stories
from fracas.play.fight import LiveFight
from fracas.play.records import is_event, names_in
from fracas.play.viewers import Viewer, names_of

MOST_OF_A_STEP = 6
MOST_RESULTS = 2
MOST_THREATS = 3


class Recent:
    """`lines` are by id. `events` are the same, oldest first, and those from `step_began` on are of the open step."""

    def __init__(self, fight: LiveFight, viewer: Viewer, latest: list[tuple[str, Event]]) -> None:
        told = list(stories.readable(fight, viewer, latest))[::-1]
        position = fight.position
        in_step = dict(latest[: sum(map(is_event, position.tape[position.step_began :]))])
        self.events = [(line["id"], event) for line, event in told]
        self.step_began = sum(key not in in_step for key, _ in self.events)
        self.lines: dict[str, Json] = {line["id"]: {**line, **_figures(event)} for line, event in told}

    def context_for(self, who: Combatant | None, is_action: bool) -> list[str]:
        """The ids of the lines that lead up to a question: the action in hand, or their last wound and last action."""
        step = self.events[self.step_began :]
        if any(_begins_action(event) for _, event in step) or (step and not is_action):
            chief = [key for key, event in step if _begins_action(event) and _names(event, who)][-1:]
            wanted = chief + [key for key, _ in _their_part(step, who)[-MOST_OF_A_STEP:]]
            return [key for key, _ in step if key in wanted]
        theirs = [action for action in self._actions() if any(_names(event, who) for _, event in action)]
        wounding = [each for each in theirs if any(e["type"] == "hurt" and _names(e, who) for _, e in each)]
        # Where declarations are open, these are the ones made against them.
        threats = [key for key, event in step if _names(event, who) and len(_people_in(event)) > 1]
        latest = [key for each in (*wounding[-1:], *theirs[-1:]) for key in _in_short(each)]
        return list(dict.fromkeys(latest)) + threats[-MOST_THREATS:]

    def latest_of(self, who: Combatant | None) -> list[str]:
        """Between fights, where people act apart: the lines on them since their last action, or since dusk."""
        found: list[str] = []
        for key, event in self.events:
            if event["type"] == "turn" or (_begins_action(event) and _names(event, who)):
                found = []
            if _names(event, who):
                found.append(key)
        return found[-MOST_OF_A_STEP:]

    def actions_of(self, who: Combatant | None, deeds: Sequence[str]) -> list[str]:
        """Between fights: the lines that begin what they did to anyone else, and those of any deaths in it."""
        theirs = [action for action in self._actions() if who and action[0][1]["who"] == who.profile.name]
        return [
            key
            for action in theirs
            for key, event in action
            if (_begins_action(event) and len(_people_in(event)) > 1) or event.get("what") in (DEAD, *deeds)
        ]

    def last_blow(self) -> list[str]:
        """The ids of the lines of the latest action that has a target."""
        aimed = [each for each in self._actions() if len(_people_in(each[0][1])) > 1]
        return [key for key, _ in aimed[-1]] if aimed else []

    def roll_of(self, pool: Pool) -> tuple[str, Rolled] | None:
        """The line in the open step on which this pool was rolled."""
        wanted = (pool.who.profile.name, pool.purpose, pool.total)
        for key, event in reversed(self.events[self.step_began :]):
            if event["type"] == "rolled" and (event["who"], event["purpose"], len(event["faces"])) == wanted:
                return key, event
        return None

    def _actions(self) -> list[list[tuple[str, Event]]]:
        """Each action of this turn and the last, with what then befell those in it, up to a line about nobody."""
        turns = [at for at, (_, event) in enumerate(self.events) if event["type"] == "turn"]
        actions: list[list[tuple[str, Event]]] = []
        involved: set[str] = set()
        for key, event in self.events[turns[-2] if len(turns) > 1 else 0 :]:
            named = _people_in(event)
            if _begins_action(event):
                actions.append([])
                involved = named
            elif not named:
                involved = set()
            if named & involved:
                actions[-1].append((key, event))
                involved |= named
        return actions


def _figures(event: Event) -> Json:
    """What a line says already, for drawing: whose roll it is, and how many successes."""
    counted = event["type"] == "rolled" and not event["outcome"]
    return {"who": event["who"]} | ({"successes": event.get("successes")} if counted else {})


def _begins_action(event: Event) -> bool:
    return event["type"] == "acted" or (event["type"] == "happened" and event["what"] == "unseen_attack")


def _people_in(event: Event) -> set[str]:
    return names_in(event) - {""}


def _their_part(step: list[tuple[str, Event]], who: Combatant | None) -> list[tuple[str, Event]]:
    """Where an action reaches several people in turn, what has happened since it left the last of the others."""
    actors = {event["who"] for _, event in step if _begins_action(event)}
    own = names_of([who]) if who else set()
    if not own or not actors or own & actors:
        return step
    for at in range(len(step), 0, -1):
        named = _people_in(step[at - 1][1])
        if named - actors and not named & own:
            return step[at:]
    return step


def _names(event: Event, who: Combatant | None) -> bool:
    return who is not None and not names_in(event).isdisjoint(names_of([who]))


def _in_short(action: list[tuple[str, Event]]) -> list[str]:
    """How it began, and the wounds that it dealt or else how it ended."""
    wounds = [key for key, event in action[1:] if event["type"] == "hurt"]
    results = [key for key, event in action[1:] if event["type"] == "happened"]
    return [key for key, _ in action[:1]] + (wounds[-MOST_RESULTS:] or results[-1:])
