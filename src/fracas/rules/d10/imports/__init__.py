"""Characters from Foundry's worldofdarkness system, legacy and current."""

from collections.abc import Callable

from fracas.engine.drafts import Draft, Importer
from fracas.engine.shapes import Json
from fracas.rules.d10.imports import actors


def importer(convert: Callable[[Draft], None] | None = None) -> Importer:
    """The system follows V20. Another edition gives a function to `convert` its figures."""

    def read(actor: Json) -> list[Draft]:
        draft = actors.read(actor)
        if convert and not draft.skipped:
            convert(draft)
        return [draft]

    return Importer("a Foundry worldofdarkness actor", actors.recognises, read, native=convert is None)
