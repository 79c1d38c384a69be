"""Guidance that is known of and not applied, and why."""

from scoring.advice.guideline import LeftOut

LEFT_OUT = (
    LeftOut(
        "Any symptom of ketoacidosis is an emergency if ketones are unknown or there is no "
        "diagnosis",
        "NHS website [S]",
        "The list includes thirst, tiredness and blurred vision, so it would send most people with "
        "mild symptoms to A&E. We grade the signs instead. Diarrhoea is not asked about.",
    ),
    LeftOut(
        "A result in the diabetes range is an emergency with thirst and frequent urination, a fast "
        "heartbeat or poor concentration",
        "NHS Health Check online [S]",
        "UK expert guidance treats slow symptoms as an ordinary diagnosis, so thirst or urination "
        "gives same-day advice. Heartbeat and concentration are too unspecific to ask about.",
    ),
    LeftOut(
        "Tiredness with a normal or prediabetes result means contacting the GP surgery",
        "NHS Health Check online [S]",
        "Tiredness alone is too common to raise the advice. The person is told to see a GP if it "
        "lasts.",
    ),
    LeftOut(
        "Ketoacidosis can occur at near-normal glucose on an SGLT2 inhibitor",
        "PharmShark [S]",
        "Medicines are not asked about. Its signs are an emergency whatever the glucose.",
    ),
    LeftOut(
        "The 2-hour glucose thresholds",
        "WHO 2006 [C]",
        "A glucose tolerance test is not collected.",
    ),
    LeftOut(
        "Limits for neutrophils",
        "NHS laboratories [C, S, U]",
        "They are not an input. A white cell count is, and has its own limits.",
    ),
    LeftOut(
        "Very high triglycerides need no urgent referral if alcohol or glucose explains them",
        "NICE NG238 [C]",
        "That is the GP's judgement, so everyone over the line is told to call today.",
    ),
    LeftOut(
        "A low eGFR is chronic after 90 days; refer at a 5-year kidney failure risk over 5%",
        "NICE NG203 [C, S]",
        "We hold one result and no albumin:creatinine ratio, so every low eGFR is taken as new.",
    ),
    LeftOut(
        "A blood test for everyone with a pressure of 140/90, or a BMI of 30 (27.5 if Asian)",
        "NHS Health Check's filter [C]",
        "Its guidance now recommends a validated score [S]. Such a pressure means a GP anyway.",
    ),
    LeftOut(
        "The WHO and ADA ranges for intermediate hyperglycaemia",
        "WHO 2006; ADA Standards of Care [C]",
        "The policy follows NICE's ranges.",
    ),
    LeftOut(
        "A result in the diabetes range that a repeat does not confirm means a retest in 6 months",
        "John 2012 [C]",
        "We hold one result. The GP who orders the repeat follows it up.",
    ),
    LeftOut(
        "Who is offered a risk score, by age, ethnic group and condition",
        "NICE PH38 [C, S]",
        "Any adult who is not pregnant may take a check, so nobody has to qualify.",
    ),
    LeftOut(
        "A blood test at a QDiabetes score of 5.6% or more",
        "NHS Health Check guidance [S]",
        "QDiabetes is not implemented.",
    ),
    LeftOut(
        "Reassess people at low risk every 5 years",
        "NICE PH38 [U]",
        "Unconfirmed. We use the 3 years of NHS Health Check online.",
    ),
    LeftOut(
        "The lower BMI lines for people of Middle Eastern background",
        "NICE NG246 [C]",
        "The ethnic groups do not single them out, so they get the general lines.",
    ),
    LeftOut(
        "The prevention programme needs registration with a GP",
        "NHS Diabetes Prevention Programme [C]",
        "Not asked. The guidance says only that the person may be able to join.",
    ),
    LeftOut(
        "Fasting glucose 6 to 13 weeks after a birth with gestational diabetes",
        "NICE NG3 [C]",
        "The date of the birth is not asked. The yearly test applies, and HbA1c is not relied on "
        "within 2 months of a birth.",
    ),
    LeftOut(
        "Which drugs to start in type 2 diabetes, and each person's own HbA1c target",
        "NICE NG28 [C, S]",
        "These are a prescriber's decisions. We state the usual targets and ask for a review at "
        "58 mmol/mol.",
    ),
    LeftOut(
        "Offer a statin at a QRISK3 of 10% or more, or by age and duration in type 1 diabetes",
        "NICE NG238 [C, U]",
        "QRISK3 is not implemented, and its threshold does not carry over to other scores. People "
        "are told to ask about a statin.",
    ),
    LeftOut(
        "At 180/120 mmHg or more with no sign of organ damage, review within 7 days",
        "NICE NG136 [C]",
        "Nobody can rule out retinal or kidney signs at home, so every such reading is same-day.",
    ),
    LeftOut(
        "Same-day assessment of suspected phaeochromocytoma",
        "NICE NG136 [C]",
        "The suspicion is a clinician's; its symptoms are not asked about.",
    ),
    LeftOut(
        "Hypertension stages 1 and 2, the home average of 135/85, and the target of 130/80 in "
        "kidney disease",
        "NICE NG136 [C, S]",
        "Both stages lead to the same advice. Neither where a reading was taken nor the "
        "albumin:creatinine ratio is asked.",
    ),
    LeftOut(
        "Diarrhoea, back pain, nausea or constipation with weight loss from age 60 suggests a scan "
        "of the pancreas",
        "NICE NG12 [C]",
        "Not asked about. Unplanned weight loss alone already means a GP within a week.",
    ),
)
