"""How sure the model must be before the guard speaks, and how much it is shown. docs/accuracy.md has the method."""

SPEAK_AT = {"position": 0.8, "disclosure": 0.8, "fact": 0.8, "amount": 0.6}
ACT_AT = 0.6
DOUBT_AT = 0.4  # from here up to SPEAK_AT, a finding goes to the supervisor's private status

NEAR_ENOUGH = 0.26  # the least similarity to a statement that earns a sentence a reading
NEAR_THE_BEST = 0.12  # nor may it trail the nearest sentence by more than this
SHORTLIST = 3
