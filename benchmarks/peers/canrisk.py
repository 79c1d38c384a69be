"""CANRISK's 12 questions, in our own short words, for the peers to serve one a page."""

YES_OR_NO = ("Yes", "No")
QUESTIONS = {
    "Your age": ("40 to 44", "45 to 54", "55 to 64", "65 to 74"),
    "Your sex": ("Male", "Female"),
    "Your BMI": ("Under 25", "25 to 29", "30 to 34", "35 or over"),
    "Your waist": ("Small", "Medium", "Large"),
    "Are you active for 30 minutes a day?": YES_OR_NO,
    "Do you eat fruit or vegetables every day?": YES_OR_NO,
    "Have you had high blood pressure?": YES_OR_NO,
    "Have you had high blood sugar?": YES_OR_NO,
    "Have you had a baby of 4.1 kg or more?": YES_OR_NO,
    "Who in your family has diabetes?": ("Mother", "Father", "Sibling", "Child", "Nobody"),
    "Your parents' group": ("White", "Aboriginal", "Black", "East Asian", "South Asian", "Other"),
    "Your education": ("Some school", "Finished school", "Some college", "A degree"),
}
