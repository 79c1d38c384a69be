"""Layout objects of the `portal` crispy-forms pack, whose templates are in templates/portal/."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout, LayoutObject
from django import forms
from django.template import Context
from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text


class PortalForm(forms.Form):
    """A form for `{% crispy form %}`. The page supplies the form tag, token and buttons."""

    def layout(self) -> Layout:
        return Layout(*self.fields)

    @cached_property
    def helper(self) -> FormHelper:
        helper = FormHelper()
        helper.layout = self.layout()
        helper.form_tag = False
        helper.disable_csrf = True
        helper.include_media = False
        return helper


class Part(LayoutObject):  # type: ignore[misc]
    """Renders `portal/layout/<name>.html` around whatever it holds."""

    name = ""

    def __init__(self, *fields: object) -> None:
        self.fields = list(fields)

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        return {}

    def render(self, form: forms.Form, context: Context, **options: Any) -> SafeString:
        return render_to_string(
            f"portal/layout/{self.name}.html",
            {
                "part": self,
                "contents": self.get_rendered_fields(form, context, **options),
                **self.details(form, context),
            },
        )


class Row(Part):
    """Short fields side by side."""

    name = "row"


class SplitAnswer(Part):
    """One answer in several boxes, such as a date. The group around it shows any error."""

    name = "split_answer"

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.names = names

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        boxes = [form[name] for name in self.names]
        return {"boxes": boxes, "is_wrong": any(box.errors for box in boxes)}


class Folded(Part):
    """Optional fields behind a summary, which start open once the form has been sent."""

    name = "folded"

    def __init__(self, *fields: object, summary: "Text") -> None:
        super().__init__(*fields)
        self.summary = summary

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        return {"is_open": form.is_bound}


class Group(Part):
    """A fieldset, whose legend can be the page's heading."""

    name = "group"

    def __init__(
        self,
        *fields: object,
        legend: "Text",
        hint: "Text" = "",
        picture: str = "",
        heading_level: int | None = None,
        errors_of: Sequence[str] = (),
    ) -> None:
        super().__init__(*fields)
        self.legend = legend
        self.hint = hint
        self.picture = picture
        self.heading_level = heading_level
        split = [name for each in fields if isinstance(each, SplitAnswer) for name in each.names]
        self.errors_of = [*errors_of, *split]

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        errors = [error for name in self.errors_of for error in form.errors.get(name, ())]
        return {"errors": errors, "id": form[next(iter(self.errors_of or form.fields))].auto_id}


class Radios(Part):
    """The options of one field. An option can reveal more fields while it is chosen."""

    name = "radios"

    def __init__(
        self,
        field: str,
        *,
        or_before: str | None = None,
        reveals: Mapping[str, Part] | None = None,
    ) -> None:
        super().__init__()
        self.field = field
        self.or_before = or_before
        self.reveals = reveals or {}

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        field = form[self.field]
        options = [
            {
                "code": code,
                "label": str(label),
                "hint": getattr(label, "hint", ""),
                "id": field.auto_id if position == 0 else f"{field.auto_id}_{code}",
                "checked": str(code) == str(field.value()),
                "reveals": self.reveals[code].render(form, context) if code in self.reveals else "",
            }
            for position, (code, label) in enumerate(field.field.choices)  # type: ignore[attr-defined]
        ]
        return {"field": field, "options": options}


class Checkboxes(Part):
    """A box for each field, then those that can only be ticked alone, such as "None"."""

    name = "checkboxes"

    def __init__(self, names: Sequence[str], *, alone: Sequence[str] = ()) -> None:
        super().__init__()
        self.names = names
        self.alone = alone

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        return {"boxes": [form[name] for name in (*self.names, *self.alone)]}


class NumberBox(Part):
    """A text box for a number: unlike type=number, the mouse wheel cannot change it."""

    name = "number"

    def __init__(self, field: str, symbol: str, *, hide_label: bool = False) -> None:
        super().__init__()
        self.field = field
        self.symbol = symbol
        self.hide_label = hide_label

    def details(self, form: forms.Form, context: Context) -> dict[str, Any]:
        return {"field": form[self.field]}
