# The silence policy: what the guard will not flag.
#
# Every silent verdict is logged with one of these reasons. Where constraints were silent for different
# reasons, the log gives the one that stands lowest here, since it came nearest to speaking.

no_matter:
  title: The draft belongs to no matter
  text: >-
    No reference, thread or recipient ties it to a matter, so no constraint applies. The guard has no views of
    its own on tone, spelling, law or tactics.
no_sign_of_matter:
  title: A shared recipient is not enough
  text: >-
    One opposing firm, court or insurer appears in many matters. The guard says nothing about a matter unless the
    draft shows some other sign of belonging to it.
no_constraints:
  title: Nothing is recorded
  text: The matter has no constraints. The guard speaks only about what a supervising lawyer recorded.
not_in_force:
  title: The constraint is not in force
  text: It was lifted, or its last day has passed.
other_audience:
  title: The constraint is about other recipients
  text: >-
    No recipient is in its audience. Unless a constraint says otherwise, the firm, the client and co-counsel may
    be told anything.
internal:
  title: The mail stays in the firm
  text: Colleagues must be free to discuss a floor, a secret or a weak point.
marked:
  title: The draft carries the permitted heading
  text: The constraint allows it in a message or letter headed with certain words, such as "without prejudice".
no_act:
  title: The draft does not perform the act
  text: Talking about a filing, an offer or a waiver, asking about it or reporting it is not doing it.
no_conflict:
  title: Nothing conflicts
  text: >-
    This includes a denial, a question, "even if, which is denied", a report of what someone else contends, a bare
    rejection, another spelling or an evident rounding of the right figure, and a secret quoted back to the person
    who wrote it.
not_own_words:
  title: The words are someone else's
  text: >-
    Quoted history, exhibits and the other side's documents concede and offer nothing. They are still checked
    for leaks.
in_doubt:
  title: The guard is not sure
  text: >-
    A reading just under the threshold goes to the supervisor's private status. A guard that guesses aloud is
    soon ignored.
shadow:
  title: The constraint is on trial
  text: A conflict with a shadow constraint is logged for the supervisor and never shown to the sender.
acknowledged:
  title: The sender has already answered
  text: A warning is not repeated for the same passage, constraint version and recipients.
approved:
  title: The supervisor approved this draft
  text: An approval covers that one draft, to those recipients.
