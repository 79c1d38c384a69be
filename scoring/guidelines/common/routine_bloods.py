"""Liver enzymes and white cells. Laboratories' ranges differ, so each line is a common one."""

from functools import partial

from scoring import inputs
from scoring.advice import findings
from scoring.advice.case import Case
from scoring.advice.rule import Concern, Level, PracticeAction, Rule
from scoring.cut_offs import CutOff
from scoring.guidelines.common import wording
from scoring.kinds import Mask
from scoring.text import gettext_noop as _

_IF_KNOWN = _("If your doctor already knows about this result, keep to their plan.")
_liver_rule = partial(
    Rule, concern=Concern.LIVER, finding=findings.of(inputs.ALT, inputs.AST, inputs.GGT)
)
_white_cell_rule = partial(Rule, concern=Concern.WHITE_CELLS, finding=findings.of(inputs.WBC))


def _alt_or_ast_over(line: CutOff, case: Case) -> Mask:
    return line.exceeded(case.people) | line.on(inputs.AST).exceeded(case.people)


def _very_low_white_cells(case: Case) -> Mask:
    return case.people.known(inputs.WBC) & ~case.cut_offs.very_low_white_cells.exceeded(case.people)


SAME_DAY = (
    _liver_rule(
        name="very_high_liver_enzymes",
        level=Level.SAME_DAY,
        action=wording.CALL_GP_TODAY,
        deadline=wording.TODAY,
        reason=_(
            "Your liver test is very high. A doctor should look at it today, even if you feel well."
        ),
        steps=(_IF_KNOWN, _("Tell them about any medicines you take, and avoid alcohol.")),
        source="NHS liver pathways [S for ALT, U for AST]. Laboratories phone a result from "
        "about 400 to 900 [C], which this line covers.",
        criterion="ALT or AST over %(very_high_alt)s: urgent advice",
        note="ALT or AST over %(very_high_alt_number)s",
        applies=lambda case: _alt_or_ast_over(case.cut_offs.very_high_alt, case),
    ),
    _white_cell_rule(
        name="very_low_white_cells",
        level=Level.SAME_DAY,
        action=wording.CALL_GP_TODAY,
        deadline=wording.TODAY,
        reason=_(
            "Your white blood cell count is very low, so it is harder to fight an infection. A "
            "doctor should look at it today."
        ),
        steps=(_("If you have a fever or feel shivery, go to A&E now."), _IF_KNOWN),
        source="NHS laboratories' limit for phoning a result [S; U for fever]",
        criterion="White cells %(very_low_white_cells)s or less: check neutrophils",
        note="white cells %(very_low_white_cells_number)s or less",
        applies=_very_low_white_cells,
    ),
    _white_cell_rule(
        name="very_high_white_cells",
        level=Level.SAME_DAY,
        action=wording.CALL_GP_TODAY,
        deadline=wording.TODAY,
        reason=_(
            "Your white blood cell count is very high. A doctor should look at it today, even if "
            "you feel well."
        ),
        steps=(_IF_KNOWN,),
        source="NHS laboratories phone a result over 30 to 50 [C]. We take the lower.",
        criterion="White cells over %(very_high_white_cells)s",
        note="white cells over %(very_high_white_cells_number)s",
        applies=lambda case: case.cut_offs.very_high_white_cells.exceeded(case.people),
    ),
)

TO_REPEAT = (
    _liver_rule(
        name="raised_liver_enzymes",
        level=Level.SEE_GP,
        action=_("Ask your GP surgery about your liver test"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your liver test is above the usual range. This is common, and a second test will "
            "show if it lasts."
        ),
        steps=(_IF_KNOWN,),
        source="NHS liver pathways [S; U for AST]. The upper limits are our reading. "
        f"{wording.OUR_DEADLINE}",
        criterion="ALT or AST over %(raised_alt)s, or GGT over %(raised_ggt)s: repeat in 4 to 12 "
        "weeks",
        note="liver enzymes raised: repeat",
        suggests=PracticeAction.BLOOD_TEST,
        applies=lambda case: (
            _alt_or_ast_over(case.cut_offs.raised_alt, case)
            | case.cut_offs.raised_ggt.exceeded(case.people)
        ),
    ),
    _white_cell_rule(
        name="white_cells_out_of_range",
        level=Level.SEE_GP,
        action=_("Ask your GP surgery about your blood count"),
        deadline=wording.WITHIN_A_MONTH,
        reason=_(
            "Your white blood cell count is outside the usual range. An infection can cause this, "
            "and for some people it is normal. A second test will show if it lasts."
        ),
        steps=(_IF_KNOWN,),
        source=f"NHS pathways [S for high, U for low]. {wording.OUR_DEADLINE}",
        criterion="White cells under %(low_white_cells)s or over %(high_white_cells)s: repeat",
        note="white cells out of range: repeat",
        suggests=PracticeAction.BLOOD_TEST,
        applies=lambda case: (
            case.cut_offs.low_white_cells.under(case.people)
            | case.cut_offs.high_white_cells.exceeded(case.people)
        ),
    ),
)
