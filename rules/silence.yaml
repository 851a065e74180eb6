# The silence policy: what the guard will not flag.
#
# Every silent verdict is logged with one of these reasons. Where constraints were silent for different
# reasons, the log gives the one that stands lowest here, since it came nearest to speaking.

no_matter:
  title: The draft belongs to no matter
  text: >-
    No reference, thread or recipient ties it to a matter, so no matter's constraint applies, and none of the
    standing instructions that need no matter found a conflict. The guard has no views of
    its own on tone, spelling, law or tactics. A closed matter counts as none, and so does a name or an address
    that is in more than twelve matters. A matter that a draft only mentions, or that the sender set aside by
    choosing another, is searched only for its secrets and its screened colleagues, and for its stops if it has
    stopped this email before. If a file, a recipient or the end of a very long draft could not be searched, the
    draft is unchecked instead, provided that some constraint in force covers one of its recipients. So mail to
    colleagues stays silent, unless a matter of the sender's own screens one of them. An unread picture in the body
    or a link to cloud storage does not make a draft unchecked, unless such a standing instruction covers it.
    Acceptances of meetings that carry no note are not checked.
no_sign_of_matter:
  title: A shared recipient is not enough
  text: >-
    One opposing firm, court or insurer appears in many matters. The guard says nothing about a matter unless the
    draft shows some other sign of belonging to it. This reason is given only for the sender's own matters.
no_constraints:
  title: Nothing is recorded
  text: The matter has no constraints and inherits none. The guard speaks only about what a lawyer recorded.
not_in_force:
  title: The constraint is not in force
  text: It was lifted, its last day has passed, or the matter has an exception from it.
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
    who wrote it. A passage that is far from a constraint's subject is not read closely, and a picture the size of
    a logo is not read. Once a draft's matter is known, a part that could not be read matters only to that
    matter's constraints, and is searched for other matters from Sent Items.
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
  text: >-
    Going ahead covers the places that were listed, in that email, to those recipients, under that version of the
    constraint, for seven days at most. The same passage is also covered later in the thread. Send Anyway covers
    the one place that the dialog named. A part that was not read is covered only if the sender went ahead on
    being told of it, in a firm that does not hold such mail, and only while the draft is unchanged.
approved:
  title: The supervisor approved this draft
  text: >-
    An approval covers what the supervisor was shown in that one draft, to those recipients. It ends when the
    email has left, or when its words, markup, links, pictures, files or recipients change.
