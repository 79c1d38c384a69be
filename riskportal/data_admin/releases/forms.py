from typing import Any

from crispy_forms.layout import Layout
from django import forms

from riskportal.data_admin.anonymising import COLUMNS, LOWEST_K, Plan, Refusal
from riskportal.data_admin.anonymising.columns import DERIVED
from riskportal.web.layout import Group, PortalForm, Radios
from scoring.kinds import Privacy

HIGHEST_K = 1000
PILOT = ["age", "sex", "bmi", "diabetes", "high_blood_pressure", "hba1c_mmol_mol"]
PILOT += ["outcome_hba1c_mmol_mol"]
_LISTS = ("identifying", "health", "derived")


def _columns(privacy: str, label: str, hint: str) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label,
        help_text=hint,
        required=False,
        choices=[(c.name, c.label) for c in COLUMNS.values() if c.privacy == privacy],
        widget=forms.CheckboxSelectMultiple,
    )


class PlanForm(PortalForm):
    k = forms.IntegerField(
        label="Smallest group (k)",
        help_text="Everyone shares their age, sex, size and the like with a group this large. "
        "Larger groups are safer, and lose more detail.",
        initial=LOWEST_K,
        min_value=LOWEST_K,
        max_value=HIGHEST_K,
        widget=forms.TextInput({"inputmode": "numeric", "class": "nhsuk-input--width-4"}),
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"),
            f"Enter a whole number from {LOWEST_K} to {HIGHEST_K}",
        ),
    )
    selection = forms.ChoiceField(
        label="Columns",
        initial="usual",
        choices={
            "usual": "The usual ones: age, sex, ethnic group, size, diabetes, family history, "
            "high blood pressure, HbA1c, practices' blood sugar results and our scores",
            "pilot": "A few that suit a pilot: age, sex, BMI, diabetes, blood pressure and HbA1c",
            "chosen": "Let me choose",
        },
        error_messages={"required": "Choose which columns to release"},
    )
    identifying = _columns(
        Privacy.QUASI_IDENTIFIER,
        "What a neighbour could know",
        "Each one that you add blurs the others.",
    )
    health = _columns(Privacy.SENSITIVE, "Health", "Any that nobody was asked are skipped.")
    derived = _columns(
        DERIVED, "Scores and advice", "A score is left out unless you choose what it needs."
    )
    is_extract = forms.BooleanField(
        label="Make a wider extract, which is not anonymous",
        help_text="Health answers leave as given, and the usual columns become every answer. "
        "An acquaintance could find a person's row, so it is personal data. "
        "It holds only people who ticked a box to agree to that.",
        required=False,
    )

    def layout(self) -> Layout:
        lists = Group(*_LISTS, legend="Columns to release")
        selection = Radios("selection", reveals={"chosen": lists})
        return Layout(
            "k", Group(selection, legend="Columns", errors_of=["selection"]), "is_extract"
        )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        ticked = sorted(name for each in _LISTS for name in data.get(each, ()))
        if data.get("selection") == "chosen" and not ticked:
            self.add_error("selection", "Tick at least one column")
        data["columns"] = {"pilot": sorted(PILOT), "chosen": ticked}.get(data.get("selection", ""))
        try:
            Plan(columns=data["columns"], is_extract=data["is_extract"])
        except Refusal as refusal:
            self.add_error("selection", str(refusal))
        return data
