"""The figures in the paper's text and tables."""

from scoring.lab.studies.stiglic.cohort import DIABETES, FULL, MINIMAL, PREDIABETES

PEOPLE = 14_207
CASES = {DIABETES: 621, PREDIABETES: 5_720}

MEASURES = ("sensitivity", "specificity", "ppv", "npv", "selected")
ACCURACY = {
    # Table 4
    (PREDIABETES, FULL): {
        "ADA": (0.667, 0.657, 0.567, 0.745, 0.474),
        "CANRISK": (0.660, 0.630, 0.547, 0.734, 0.487),
        "Leicester": (0.690, 0.554, 0.512, 0.728, 0.544),
        "AUSDRISK": (0.710, 0.590, 0.539, 0.752, 0.531),
        "Logistic": (0.687, 0.661, 0.578, 0.758, 0.479),
        "Boosting": (0.685, 0.671, 0.584, 0.760, 0.472),
    },
    (DIABETES, FULL): {
        "ADA": (0.852, 0.546, 0.079, 0.988, 0.471),
        "CANRISK": (0.756, 0.596, 0.079, 0.982, 0.420),
        "Leicester": (0.769, 0.559, 0.074, 0.982, 0.455),
        "AUSDRISK": (0.748, 0.631, 0.086, 0.982, 0.386),
        "Logistic": (0.727, 0.677, 0.093, 0.982, 0.340),
        "Boosting": (0.668, 0.721, 0.099, 0.979, 0.296),
    },
    # Table 5
    (PREDIABETES, MINIMAL): {
        "ADA": (0.667, 0.657, 0.567, 0.745, 0.474),
        "CANRISK": (0.691, 0.614, 0.547, 0.747, 0.509),
        "Leicester": (0.640, 0.630, 0.539, 0.722, 0.479),
        "AUSDRISK": (0.661, 0.636, 0.552, 0.737, 0.484),
        "Logistic": (0.691, 0.657, 0.576, 0.760, 0.483),
        "Boosting": (0.673, 0.674, 0.582, 0.754, 0.466),
    },
    (DIABETES, MINIMAL): {
        "ADA": (0.852, 0.546, 0.079, 0.988, 0.471),
        "CANRISK": (0.710, 0.613, 0.079, 0.979, 0.401),
        "Leicester": (0.700, 0.612, 0.077, 0.978, 0.402),
        "AUSDRISK": (0.760, 0.630, 0.086, 0.983, 0.387),
        "Logistic": (0.736, 0.679, 0.095, 0.983, 0.339),
        "Boosting": (0.666, 0.719, 0.098, 0.979, 0.297),
    },
}

# The text gives only some of the AUCs that its figures plot.
AUC_AT_CUT = {
    (DIABETES, FULL): {"ADA": 0.699, "CANRISK": 0.676, "Leicester": 0.664},
    (PREDIABETES, FULL): {"ADA": 0.662, "CANRISK": 0.645, "Leicester": 0.622},
    (DIABETES, MINIMAL): {"CANRISK": 0.662, "Leicester": 0.656},
    (PREDIABETES, MINIMAL): {"CANRISK": 0.652, "Leicester": 0.635},
}
AUC = {
    (DIABETES, FULL): {"Logistic": 0.775, "Boosting": 0.774},
    (PREDIABETES, FULL): {"Logistic": 0.734, "Boosting": 0.740},
    (DIABETES, MINIMAL): {"Boosting": 0.768},
    (PREDIABETES, MINIMAL): {"Boosting": 0.735},
}
