"""Characters from Progeny, from Foundry's wod5e system and from a fillable PDF."""

from fracas.engine.drafts import Importer
from fracas.rules.v5.imports import fillable_sheet, progeny, wod5e

IMPORTERS = [
    Importer("a Progeny character", progeny.recognises, progeny.read),
    Importer("a Foundry wod5e actor", wod5e.recognises, wod5e.read),
    Importer("Nerdbert's fillable V5 sheet", fillable_sheet.recognises, fillable_sheet.read),
]
