"""Warning signs and symptoms."""

from scoring.inputs.declaring import HEALTH, UNRELEASED
from scoring.kinds import Choice

# Warning signs that need emergency care
CONFUSED = Choice("confused", "Confused or hard to wake", privacy=HEALTH)
DEEP_BREATHING = Choice("deep_breathing", "Deep or fast breathing", privacy=HEALTH)
FRUITY_BREATH = Choice("fruity_breath", "Fruity breath", privacy=HEALTH)
VOMITING = Choice("vomiting", "Vomiting or stomach pain", privacy=HEALTH)
HIGH_KETONES = Choice(
    "high_ketones", "Blood ketones of 3.0 or more, or urine ketones over 2+", privacy=HEALTH
)

# Symptoms
THIRST = Choice("thirst", "Thirst", privacy=HEALTH, titles="thirsty, polydipsia")
FREQUENT_URINATION = Choice(
    "frequent_urination", "Frequent urination", privacy=HEALTH, titles="polyuria"
)
UNPLANNED_WEIGHT_LOSS = Choice(
    "unplanned_weight_loss",
    "Unplanned weight loss",
    privacy=HEALTH,
    titles="unexplained weight loss, unintentional weight loss",
)
THRUSH = Choice("thrush", "Repeated thrush", privacy=HEALTH)
SLOW_HEALING = Choice("slow_healing", "Slow healing", privacy=HEALTH)
BLURRED_VISION = Choice("blurred_vision", "Blurred vision", privacy=HEALTH)
TIREDNESS = Choice("tiredness", "Tiredness", privacy=HEALTH, titles="fatigue")
RAPID_ONSET = Choice(
    "rapid_onset", "Thirst or urination began in the past 2 months", privacy=HEALTH
)

EMERGENCY_SIGNS = (CONFUSED, DEEP_BREATHING, FRUITY_BREATH, VOMITING, HIGH_KETONES)
SYMPTOMS = (
    THIRST,
    FREQUENT_URINATION,
    UNPLANNED_WEIGHT_LOSS,
    THRUSH,
    SLOW_HEALING,
    BLURRED_VISION,
    TIREDNESS,
)


# Signs that matter beside an extreme pressure or pulse
CHEST_PAIN_OR_COLLAPSE = Choice(
    "chest_pain_or_collapse", "Chest pain, breathlessness or collapse now", privacy=UNRELEASED
)
FAINTING = Choice("fainting", "Fainting or nearly fainting", privacy=UNRELEASED)

# Feet, in diabetes
FOOT_WOUND = Choice("foot_wound", "Wound, ulcer or infection on a foot", privacy=UNRELEASED)
FOOT_DANGER_SIGNS = Choice(
    "foot_danger_signs",
    "Foot wound with fever, black skin, a cold or pale foot, or deep infection",
    privacy=UNRELEASED,
)
