"""US guidance that is known of and not applied, and why."""

from scoring.advice.guideline import LeftOut
from scoring.guidelines.ada.sources import ADA

LEFT_OUT = (
    LeftOut(
        "Polycystic ovary syndrome, acanthosis nigricans and fatty liver as risk factors; close "
        "watch with HIV, high-risk medicines, periodontal disease or past pancreatitis",
        f"{ADA} [C, S]",
        "Not asked about, and heart disease is asked only after a first result. Anyone under 35 "
        "with no test due is given the list and told to ask.",
    ),
    LeftOut(
        "Test at 35 to 70 with a BMI from 25, and consider it earlier in higher-risk groups",
        "US Preventive Services Task Force, 2021 [C, S, U]",
        "The ADA's rules test all of these people.",
    ),
    LeftOut(
        "A glucose tolerance test 4 to 12 weeks after a birth with gestational diabetes",
        f"{ADA} [C]",
        "The date of the birth is not asked. The yearly test applies, and A1C is not relied on "
        "within 2 months of a birth.",
    ),
    LeftOut(
        "The 2-hour glucose thresholds",
        f"{ADA} [C]",
        "A glucose tolerance test is not collected.",
    ),
    LeftOut(
        "Two abnormal results make a diagnosis",
        f"{ADA} [C]",
        "We never diagnose. One such result means contacting a doctor, who is shown the rule.",
    ),
    LeftOut(
        "The US lines for gestational diabetes",
        "Not checked",
        "We keep the UK's fasting line, which may be higher. Everyone who is pregnant is told to "
        "talk to their clinician within a week.",
    ),
    LeftOut(
        "Type 1 in the family, failing without insulin, and checkpoint inhibitors suggest type 1",
        f"{ADA}, AABBCC [S]",
        "Not asked about apart from autoimmune disease. People are told to ask sooner if treatment "
        "is not working.",
    ),
    LeftOut(
        "Glucose over 360 mg/dL at presentation suggests type 1",
        f"{ADA} [C]",
        "Glucose at diagnosis is not asked. Any reading that high means a call now, and a ketone "
        "test.",
    ),
    LeftOut(
        "Back pain, numbness, weakness or altered speech with a pressure from 180/120",
        "American Heart Association [C]",
        "Not asked about. Everyone with that pressure is told to call 911 if they have them.",
    ),
    LeftOut(
        "Refer to a nephrologist for a rapidly worsening eGFR or albuminuria",
        f"{ADA} [C, S]",
        "We hold one result, so every low eGFR is taken as new.",
    ),
    LeftOut(
        "Which statin, its LDL goal, and each person's own goals for A1C and pressure",
        f"{ADA} [C]",
        "These are a prescriber's decisions, and LDL is not collected. The clinician is shown the "
        "usual ones.",
    ),
)
