"""The privacy classes and units that the declarations share."""

from functools import partial

from scoring.kinds import Privacy, Unit

QUASI = Privacy.QUASI_IDENTIFIER
HEALTH = Privacy.SENSITIVE
UNRELEASED = Privacy.UNRELEASED

YEARS = Unit("years", "years", 0, 120, ucum="a")
KG = Unit("kg", "kg", 25, 350, usual=(45, 160), ucum="kg")
# IFCC-NGSP master equation: % = 0.09148 * mmol/mol + 2.152. The ranges do not overlap, so a
# value in the wrong unit is always caught.
IFCC = Unit("mmol_mol", "mmol/mol", 20, 200, ucum="mmol/mol")
DCCT = Unit("percent", "%", 3.5, 19.9, factor=1 / 0.09148, offset=2.152, ucum="%")
cm = partial(Unit, "cm", "cm", ucum="cm")
mmhg = partial(Unit, "mmhg", "mmHg", ucum="mm[Hg]")
mmol_l = partial(Unit, "mmol_l", "mmol/L", ucum="mmol/L")
mg_dl = partial(Unit, "mg_dl", "mg/dL", ucum="mg/dL")
