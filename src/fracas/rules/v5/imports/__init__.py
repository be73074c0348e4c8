"""Characters from Progeny, and from Foundry's wod5e system."""

from fracas.engine.drafts import Importer
from fracas.rules.v5.imports import progeny, wod5e

IMPORTERS = [
    Importer("a Progeny character", progeny.recognises, progeny.read),
    Importer("a Foundry wod5e actor", wod5e.recognises, wod5e.read),
]
