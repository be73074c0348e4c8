"""An event as a line of the story."""

from fracas.engine.events import Event
from fracas.play.view_shapes import Line
from fracas.play.wording import Words


def line(words: Words, event: Event, in_full: bool = True) -> Line:
    """`in_full` adds the working and the dice, from which a sheet could be read."""
    told: Line = {"type": event["type"], "text": words.event(event, in_full)}
    if not in_full or _is_sign(event):
        return told
    if (
        event["type"] == "rolled" or event["type"] == "hurt" or event["type"] == "happened"
    ) and "parts" in event:
        told["working"] = words.working(event)
    if event["type"] == "rolled":
        plain = len(event["faces"]) - event["marked"]
        counts = event["outcome"] != "total"
        told["dice"] = [
            {"face": int(face), "good": counts and good, "marked": at >= plain}
            for at, (face, good) in enumerate(zip(event["faces"], event["good"], strict=True))
        ]
    return told


def _is_sign(event: Event) -> bool:
    return event["type"] == "rolled" and event["purpose"].endswith("throw") and bool(event["outcome"])
