"""Blood pressure, pulse and blood tests. The ranges admit dangerous values that really occur."""

from dataclasses import replace
from functools import partial

from scoring.inputs.declaring import (
    DCCT,
    HEALTH,
    IFCC,
    UNRELEASED,
    mg_dl,
    mmhg,
    mmol_l,
)
from scoring.kinds import Coded, Number, Unit

u_l = partial(Unit, "u_l", "U/L", 1, 20000, ucum="U/L")

SBP = Number(
    "sbp_mmhg",
    "Systolic pressure",
    mmhg(50, 300, loinc="8480-6", snomed="271649006", snomed_self_reported="1162737008"),
    privacy=HEALTH,
    titles="systolic, systolic bp, bp systolic, systolic blood pressure, blood pressure "
    "systolic, systolic arterial pressure, sys bp, bp sys",
)
DBP = Number(
    "dbp_mmhg",
    "Diastolic pressure",
    mmhg(30, 200, loinc="8462-4", snomed="271650006", snomed_self_reported="1162735000"),
    privacy=HEALTH,
    titles="diastolic, diastolic bp, bp diastolic, diastolic blood pressure, blood pressure "
    "diastolic, diastolic arterial pressure, dia bp, bp dia, blood pressure secondary, bp"
    " secondary",
)
PULSE = Number(
    "pulse_bpm",
    "Pulse",
    Unit("bpm", "bpm", 20, 250, ucum="/min", loinc="8867-4"),
    privacy=HEALTH,
    titles="pulse rate, heart rate",
)
HBA1C = Number(
    "hba1c",
    "HbA1c",
    replace(IFCC, loinc="59261-8", snomed="999791000000106"),
    replace(DCCT, loinc="4548-4", snomed="1019431000000105"),
    privacy=HEALTH,
    titles="a1c, haemoglobin a1c, hemoglobin a1c, glycated haemoglobin, glycosylated haemoglobin",
)
FASTING_GLUCOSE = Number(
    "fasting_glucose",
    "Fasting glucose",
    mmol_l(0.5, 69.9, loinc="14771-0", snomed="1003141000000105"),
    mg_dl(20, 2000, usual=(36, 2000), factor=0.05551, loinc="1558-6", snomed="1003141000000105"),
    privacy=HEALTH,
    titles="fpg, fbg, fbs, fasting plasma glucose, fasting blood glucose, fasting blood sugar, "
    "glucose fasting, fasted glucose, glucose fasted",
)
# Not fasting, or not known to be. No SNOMED CT code has been confirmed for it.
RANDOM_GLUCOSE = Number(
    "random_glucose",
    "Random glucose",
    mmol_l(0.5, 69.9, loinc="14749-6"),
    mg_dl(20, 2000, usual=(36, 2000), factor=0.05551, loinc="2345-7"),
    privacy=UNRELEASED,
    titles="glucose, blood sugar, rbg, random plasma glucose, random blood glucose, random blood"
    " sugar, rbs, glucose random, non-fasting glucose, capillary glucose, capillary blood glucose,"
    " cbg, finger prick glucose",
)
TOTAL_CHOLESTEROL = Number(
    "total_cholesterol",
    "Total cholesterol",
    mmol_l(1.0, 40, loinc="14647-2", snomed="1005671000000105"),
    mg_dl(41, 1550, factor=0.02586, loinc="2093-3", snomed="1005671000000105"),
    privacy=HEALTH,
    titles="cholesterol, chol, total chol, cholesterol total",
)
HDL = Number(
    "hdl",
    "HDL cholesterol",
    mmol_l(0.15, 5.9, loinc="14646-4", snomed="1005681000000107"),
    mg_dl(6, 230, factor=0.02586, loinc="2085-9", snomed="1005681000000107"),
    privacy=HEALTH,
    titles="hdl-c, hdl chol, cholesterol hdl, high density lipoprotein cholesterol",
)
TRIGLYCERIDES = Number(
    "triglycerides",
    "Triglycerides",
    mmol_l(0.1, 99.9, usual=(0.1, 40), loinc="14927-8", snomed="1005691000000109"),
    mg_dl(10, 15000, usual=(30, 15000), factor=0.01129, loinc="2571-8", snomed="1005691000000109"),
    privacy=HEALTH,
    titles="triglyceride, trig, trigs, tg",
)
# Uncoded: each code names an equation, and we do not ask which one the laboratory used.
EGFR = Number(
    "egfr",
    "eGFR",
    Unit("ml_min", "mL/min/1.73 m²", 1, 200, ucum="mL/min/{1.73_m2}"),
    privacy=HEALTH,
    titles="gfr, estimated gfr, estimated glomerular filtration rate, egfr using creatinine, gfr"
    " calculated abbreviated mdrd, egfrcreat",
)
CREATININE = Number(
    "creatinine",
    "Creatinine",
    Unit("umol_l", "µmol/L", 20, 2500, ucum="umol/L", loinc="14682-9", snomed="1000731000000107"),
    mg_dl(0.2, 19.3, factor=88.4, loinc="2160-0", snomed="1000731000000107"),
    privacy=HEALTH,
    titles="creat",
)
ALT = Number(
    "alt_u_l",
    "ALT",
    u_l(loinc="1742-6"),
    privacy=UNRELEASED,
    titles="alanine aminotransferase, alanine transaminase, sgpt, alt sgpt, alat",
)
AST = Number(
    "ast_u_l",
    "AST",
    u_l(loinc="1920-8"),
    privacy=UNRELEASED,
    titles="aspartate aminotransferase, aspartate transaminase, sgot, ast sgot, asat",
)
GGT = Number(
    "ggt_u_l",
    "GGT",
    u_l(loinc="2324-2"),
    privacy=UNRELEASED,
    titles="gamma gt, ggtp, gamma glutamyl transferase, gamma glutamyl transpeptidase",
)
WBC = Number(
    "wbc_10e9_l",
    "White cell count",
    Unit("10e9_l", "×10⁹/L", 0.1, 500, ucum="10*9/L", loinc="26464-8"),
    privacy=UNRELEASED,
    titles="wcc, white cells, white blood cells, white blood cell count, white blood count, total "
    "white cell count, total white blood count, wbc count, leucocyte count, leukocyte count",
)
KETONES = Number(
    "ketones_mmol_l", "Blood ketones", mmol_l(0, 15), privacy=HEALTH, titles="blood ketone"
)

GLUCOSE_TESTS = (FASTING_GLUCOSE, RANDOM_GLUCOSE)
BLOOD_PRESSURE_CODES = Coded(loinc="85354-9", snomed="75367002")
