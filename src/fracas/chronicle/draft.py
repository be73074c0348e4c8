"""A change to a chronicle, worked out in memory so that the store is held only while it is written."""

from fracas.engine.errors import FracasError
from fracas.store.chronicles import Character, Chronicle
from fracas.store.ledger import Entry
from fracas.store.store import Store


class NoSuchCharacter(FracasError):
    def __init__(self) -> None:
        super().__init__("this chronicle has no such character.")


class Draft:
    """Between its making and `save` it needs no store, and nothing else may change the chronicle.

    Those who are `changed` are saved, those in `seating` get a player of their own name, and those who are
    `leaving` are deleted, with any player who is left with nobody.
    """

    def __init__(self, store: Store, chronicle: Chronicle) -> None:
        self.chronicle = chronicle
        self.characters = {each.id: each for each in store.chronicles.characters(chronicle.id)}
        self.changed: set[str] = set()
        self.seating: set[str] = set()
        self.leaving: set[str] = set()
        self.entries: list[Entry] = []
        self.entry_ids: list[int] = []
        self.taken_back: list[int] = []

    def character(self, id: str) -> Character:
        if id not in self.characters:
            raise NoSuchCharacter
        return self.characters[id]

    def save(self, store: Store) -> None:
        """Whole or not at all. Its `entries` then have their `entry_ids`."""
        chronicle = self.chronicle
        with store.transaction():
            for character in self.characters.values():
                if character.id in self.seating:
                    character.player = store.chronicles.add_player(chronicle.id, character.name)
                if character.id in self.changed:
                    store.chronicles.save_character(chronicle.id, character)
            for id in self.leaving:
                store.chronicles.delete_character(chronicle.id, id)
            staying = {each.player for each in self.characters.values() if each.id not in self.leaving}
            for player in filter(None, {self.characters[id].player for id in self.leaving} - staying):
                store.chronicles.delete_player(player)
            for entry in self.taken_back:
                store.ledger.delete(entry)
            store.chronicles.save(chronicle)
            self.entry_ids = [store.ledger.add(chronicle.id, each) for each in self.entries]
