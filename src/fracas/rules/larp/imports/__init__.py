"""Characters from Grapevine."""

from fracas.engine.drafts import Importer
from fracas.rules.larp.imports import characters

IMPORTERS = [Importer("a Grapevine file", characters.recognises, characters.read)]
