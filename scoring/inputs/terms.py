"""How records word ethnic groups, smoking and diagnoses. The first term that fits is taken."""

from scoring.kinds import Term

_CENSUS = "ethnic category group groups origin background census # any other unspecified"
_BRITISH = f"{_CENSUS} british english welsh scottish northern irish england wales uk"
_BLACK = f"{_BRITISH} black african caribbean american"
_SOUTH_ASIAN = "indian, pakistani, bangladeshi, sri lankan, tamil, punjabi, kashmiri, bengali"
_SOUTH_ASIAN += ", nepali, nepalese, gujarati"
_EAST_ASIAN = "chinese, japanese, korean, vietnamese, filipino, thai"
_MIXED = f"{_BLACK} mixed multiple white asian chinese"

# The letters are the NHS's codes. The words are those of the 2001, 2011 and 2021 censuses.
ETHNIC_TERMS = (
    Term("white", "a, b, c"),
    Term("south_asian", "h, j, k"),
    Term("asian", "l"),
    Term("black_caribbean", "m"),
    Term("black_african", "n"),
    Term("black", "p"),
    Term("east_asian", "r"),
    Term("other", "d, e, f, g, s"),
    Term("white", "british mixed british", _CENSUS),  # the record's name for code A
    Term(
        "white",
        "white, british, irish, english, scottish, welsh, caucasian, gypsy, traveller, roma",
        f"{_BRITISH} european eastern western polish",
    ),
    Term("south_asian", f"south asian, {_SOUTH_ASIAN}", f"{_BRITISH} asian"),
    Term("east_asian", f"east asian, {_EAST_ASIAN}", f"{_BRITISH} asian south"),
    Term("asian", "asian, asian american", _BRITISH),
    Term("asian", "hmong, cambodian, laotian", "asian american"),
    Term("black_african", "african, somali, nigerian, ghanaian", f"{_BRITISH} black"),
    Term("black_caribbean", "caribbean, afro caribbean, west indian", f"{_BRITISH} black"),
    # The heading of the 2011 and 2021 groups names both, so the group's own name is said twice.
    Term("black_african", "african african", _BLACK, unless="other"),
    Term("black_caribbean", "caribbean caribbean", _BLACK, unless="other"),
    Term("black", "black, african american", _BLACK),
    Term("hispanic", "hispanic, latino, latina, latin american, mexican american", _CENSUS),
    Term("hispanic", "mexican, chicano, puerto rican, cuban, salvadoran", "american"),
    Term("other", "mixed, white black, white asian", _MIXED),
    Term("other", "other, arab, middle eastern, north african", _CENSUS),
    # Words match in any order, so "American Indian" alone could be "Indian American".
    Term("other", "alaska native, alaskan native, native american", "indian"),
    Term("other", "native hawaiian, pacific islander, samoan, tongan, chamorro", _CENSUS),
)

_TOBACCO = "tobacco cigarette cigarettes cigs cigar pipe smoker smoking smoked #"
_AMOUNT = f"{_TOBACCO} trivial light moderate heavy very occasional daily day per a"
SMOKING_TERMS = (
    Term("former", "ex, exsmoker, former, previous, past, stopped, quit, gave up", _AMOUNT),
    Term(
        "never",
        "never, non, nonsmoker, does not smoke, not a smoker",
        f"{_TOBACCO} current lifelong",
    ),
    Term("current", "smoker, smokes, current, rolls own, trying to give up", _AMOUNT),
)

_DIABETES = "diabetes diabetic mellitus dm diet insulin controlled treated on only"
_COMPLICATED = (
    f"{_DIABETES} with without complication complications nephropathy retinopathy neuropathy"
)
DIABETES_TERMS = (
    Term("none", "not diabetic, non diabetic, no diabetes, nil"),
    Term("type1", "type 1, type i, type1, t1, t1dm, t1d, iddm", _COMPLICATED),
    Term(
        "type2",
        "type 2, type ii, type2, t2, t2dm, t2d, niddm, non insulin dependent",
        f"{_COMPLICATED} in remission",
    ),
    Term("unsure", "yes, y, true, diabetes, diabetic", "mellitus"),
)
RAISED_GLUCOSE_TERMS = (
    Term("yes", "prediabetes, prediabetic, pre diabetes, pre diabetic, ndh, igt, ifg"),
    Term("yes", "non diabetic hyperglycaemia, non diabetic hyperglycemia", "ndh"),
    Term("yes", "impaired", "fasting glucose glycaemia tolerance regulation"),
)
GESTATIONAL_TERMS = (Term("yes", "gestational, gdm", "diabetes mellitus history of h o"),)
HYPERTENSION_TERMS = (
    Term("yes", "hypertension, hypertensive, htn", "essential benign primary disease disorder nos"),
)
HIGH_CHOLESTEROL_TERMS = (Term("yes", "hypercholesterolaemia, hyperlipidaemia", "pure mixed"),)
HEART_DISEASE_TERMS = (
    Term("yes", "ischaemic heart, coronary heart, coronary artery, ihd, chd", "disease"),
    Term("yes", "myocardial infarction, heart attack, angina", "acute old stable pectoris"),
)
STROKE_TERMS = (Term("yes", "stroke, cva, cerebrovascular accident, cerebral infarction"),)
FIBRILLATION_TERMS = (Term("yes", "atrial fibrillation, af", "paroxysmal persistent permanent"),)
FAMILY_TERMS = (
    Term(
        "yes", "fh diabetes, family history diabetes", "of mellitus type # in first degree relative"
    ),
)
