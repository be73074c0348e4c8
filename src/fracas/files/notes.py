"""What an import has to say."""

from typing import NotRequired, TypedDict


class ImportNote(TypedDict):
    """About a character or a file. One that says why it was `skipped` says nothing else."""

    name: str
    took: NotRequired[list[str]]
    not_understood: NotRequired[list[str]]
    warnings: NotRequired[list[str]]
    by_hand: NotRequired[list[str]]
    skipped: NotRequired[str]
