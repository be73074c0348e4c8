"""An event as a line of the story."""

from fracas.engine.combatant import Spec
from fracas.play.wording import Words


def line(words: Words, event: Spec, in_full: bool = True) -> Spec:
    """`in_full` adds the working and the dice, from which a sheet could be read."""
    told: Spec = {"type": event["type"], "text": words.event(event, in_full)}
    if in_full and "parts" in event and not _is_sign(event):
        told["working"] = words.working(event)
    if in_full and event["type"] == "rolled" and not _is_sign(event):
        plain = len(event["faces"]) - event["marked"]
        counts = event["outcome"] != "total"
        told["dice"] = [
            {"face": int(face), "good": counts and good, "marked": at >= plain}
            for at, (face, good) in enumerate(zip(event["faces"], event["good"], strict=True))
        ]
    return told


def _is_sign(event: Spec) -> bool:
    return bool(event.get("purpose", "").endswith("throw") and event["outcome"])
