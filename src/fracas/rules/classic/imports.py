"""Turning a V20 sheet's figures into this edition's."""

from fracas.engine.drafts import Draft, whole
from fracas.rules.d10.imports import importer


def _convert(draft: Draft) -> None:
    entry = draft.entry
    if bashing := whole(entry.pop("bashing", 0)):
        entry["lethal"] = whole(entry.get("lethal")) + bashing
        draft.warnings.append(f"{bashing} bashing is taken as ordinary damage.")
    traits = entry.get("traits", {})
    if "dodge" not in traits and "athletics" in traits:
        traits["dodge"] = traits["athletics"]
        draft.warnings.append(f"Dodge is taken from Athletics, as {traits['dodge']}.")
    entry.get("armor", {}).pop("dexterity_penalty", None)
    for weapon in entry.get("weapons", []):
        if weapon.pop("stake", False) and weapon["type"] != "firearm":
            weapon["wooden"] = True
        dice = whole(weapon["damage"], -1)
        if dice < 0 or weapon.get("blast"):
            continue
        weapon["damage"] = (dice + 1) // 2 if weapon.get("type") == "firearm" else min(2 * dice, dice + 2)
        weapon["harm"] = "aggravated" if weapon["harm"] == "aggravated" else "lethal"
        draft.warnings.append(
            f"{weapon['name']}: {dice} damage dice are taken as {weapon['damage']} flat, at Impact 2."
        )


IMPORTERS = [importer(_convert)]
