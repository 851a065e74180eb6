"""Which of a note's words a form uses."""

from __future__ import annotations

SMALL_WORDS = frozenset(
    """a about after all an and any are as at be been before but by can could did do does each every for from had has
    have he her him his i if in into is it its may me must my no nor not of on or our shall she should so than that the
    their them there these they this those to until us was we were what when which who will with would you your
    """.split()  # noqa: SIM905
)
