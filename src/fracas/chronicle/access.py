"""Who may see and do what. Anything that is not granted here is the Storyteller's alone."""

from fracas.engine.errors import FracasError, find
from fracas.play.fight import LiveFight
from fracas.play.viewers import STORYTELLER, Viewer
from fracas.store.keys import Holder
from fracas.store.store import Store


class Forbidden(FracasError):
    """The key is good, but not for that."""


def require_storyteller(holder: Holder) -> None:
    if not holder.is_storyteller:
        raise Forbidden("only the Storyteller may do that.")


def require_chronicle(holder: Holder, chronicle: int) -> None:
    if not holder.is_storyteller and holder.chronicle != chronicle:
        raise Forbidden("that key is not for this chronicle.")


def require_character(store: Store, holder: Holder, id: str) -> None:
    """Of a chronicle that the key is known to be for."""
    if not holder.is_storyteller and id not in _held(store, holder):
        raise Forbidden("this key plays nobody of that id.")


def fight_of(store: Store, holder: Holder) -> int | None:
    """The one scene that any key but the Storyteller's opens now."""
    return holder.fight if holder.chronicle is None else store.chronicles.open_scene(holder.chronicle)


def require_fight(store: Store, holder: Holder, fight: int) -> None:
    if not holder.is_storyteller and fight_of(store, holder) != fight:
        raise Forbidden("that key is for another fight.")


def seats_in(store: Store, holder: Holder, fight: LiveFight) -> list[str]:
    """The names with which the key's own characters joined a fight that it opens."""
    if holder.role != "player":
        return [holder.seat] if holder.role == "seat" else []
    held = _held(store, holder)
    return [
        who.first_name() for who in fight.scene.combatants if who.profile.spec.get("character_id") in held
    ]


def viewer_in(store: Store, holder: Holder, fight: LiveFight, seat: str = "") -> Viewer:
    """A player looks through one of their characters at a time: the first, unless told. With none, they see nothing."""
    if holder.is_storyteller:
        return STORYTELLER
    seats = seats_in(store, holder, fight)
    if holder.role == "player" and not seats:
        raise Forbidden("none of this key's characters is in that scene.")
    chosen = find(seat, seats) if seat else next(iter(seats), "")
    if chosen is None:
        raise Forbidden("this key plays nobody of that name.")
    return Viewer(seat=chosen)


def _held(store: Store, holder: Holder) -> list[str]:
    return [] if holder.player is None else store.chronicles.held_by(holder.player)
