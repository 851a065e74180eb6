"""How sure the model must be before the guard speaks, and how much it is shown. docs/accuracy.md has the method."""

SPEAK_AT = {"position": 0.91, "disclosure": 0.94, "fact": 0.965, "amount": 0.945}
ACT_AT = 0.93
DOUBT_AT = 0.8  # from here up to SPEAK_AT, a finding goes to the supervisor's private status

# The shortlist's similarity moves the judge's log-odds by weight * (similarity - even).
SECOND_OPINION = {
    "position": (8, 0.45),
    "disclosure": (8, 0.45),
    "fact": (8, 0.45),
    "amount": (4, 0.4),
    "act": (4, 0.5),
}
MOST_SUPPORT = 0.15  # a denial is as near to a statement as an admission is, so nearness earns only so much
RIVALRY = 12  # how hard an allowed value elsewhere in the draft tells against a conflicting one

NEAR_ENOUGH = 0.26  # the least similarity to a statement that earns a sentence a reading
NEAR_THE_BEST = 0.12  # nor may it trail the nearest sentence by more than this
SHORTLIST = 3
