"""All that a model may say: each form of words, with the check that it must pass."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from iris.llm import claims
from iris.llm.facts import Cited

Grade = Literal["computed", "suggestion"]
Check = Callable[[Cited], bool]


class PhrasePattern(NamedTuple):
    """In `words`, X is one item or a list of them, each of which must pass `check`."""

    words: str
    check: Check
    grade: Grade = "suggestion"


_IS = r"(?:is|are)(?: still| already| also| both| now)?"
FORMS = [
    PhrasePattern(
        "(?:start|begin|kick off|open|lead)(?: off)?(?: (?:the|your) day)?(?: off)? with "
        "X|(?:first up|first) (?:is|comes) X|put X(?= first)",
        claims.is_first,
    ),
    PhrasePattern(
        "(?:start|begin)(?: (?:the|your) day)? by (?:doing|tackling|handling|working "
        "on|attending) X",
        claims.is_first,
    ),
    PhrasePattern(
        f"X (?:{_IS}|comes?|goes) (?:up )?first|your day (?:starts|begins) with X",
        claims.is_first,
        "computed",
    ),
    PhrasePattern(
        "(?:end|finish|close|wrap up|round off)(?: (?:the|your) day)? with X", claims.is_last
    ),
    PhrasePattern(f"X (?:{_IS}|comes?) last|your day ends with X", claims.is_last, "computed"),
    PhrasePattern(
        "(?:get|knock) X (?:out of the way|done|out|sorted|off your "
        "(?:plate|list))|(?:finish|complete|clear|wrap up|knock out) X",
        claims.is_finishable,
    ),
    PhrasePattern(
        "(?:work on|get (?:started|going) on|make progress on|chip away at|get ahead on|start "
        "on|spend (?:some )?time on|take care of|deal "
        "with|see to|sort out|tackle|handle|do) X",
        claims.is_work,
    ),
    PhrasePattern("(?:pay|settle) X", claims.is_payable),
    PhrasePattern(
        "(?:attend|join|go to|head to|head over to|be on time for|show up for|enjoy) X",
        claims.is_event,
    ),
    PhrasePattern(
        "(?:focus on|concentrate on|turn to|move on to|get to|switch to|continue "
        "with|(?:prepare|prep|get ready|be ready) for) X",
        claims.is_doable,
    ),
    PhrasePattern(
        "(?:make|leave|save|find|set aside|protect|keep)(?: some| enough)? (?:time|room) for X",
        claims.is_doable,
    ),
    PhrasePattern(
        "(?:keep an eye on|keep track of|watch out for|look out for|watch|mind|note|remember|be "
        "aware of|pay attention to|plan for|(?:take a )?look at|check on|stay on top of|be "
        "mindful of) X",
        claims.is_live,
    ),
    PhrasePattern(
        "(?:keep|bear) X in (?:mind|view|sight)|keep X on your radar|(?:don't|do not) "
        "(?:forget|miss|overlook|lose sight of)(?: about)? X|(?:don't|do not) let X slip",
        claims.is_live,
    ),
    PhrasePattern(
        "prioriti[sz]e X|(?:make|give) X (?:a )?priority|X (?:needs?|deserves?) (?:your "
        ")?attention",
        lambda c: claims.is_urgent(c) or claims.is_important(c) or claims.is_top(c),
    ),
    PhrasePattern(
        f"X {_IS} (?:your|the) (?:top|main|first) (?:priority|focus)|your (?:top|main|first) "
        f"(?:priority|focus) is X|X matters most",
        claims.is_top,
    ),
    PhrasePattern(f"X {_IS} (?:overdue|late|past due)", claims.is_overdue, "computed"),
    PhrasePattern(f"X {_IS} due today", claims.is_due_today, "computed"),
    PhrasePattern(
        f"X (?:{_IS} (?:urgent|pressing)|(?:can't|cannot) wait)", claims.is_urgent, "computed"
    ),
    PhrasePattern(
        f"X (?:{_IS} (?:important|(?:a )?high priority)|has high priority)",
        claims.is_important,
        "computed",
    ),
    PhrasePattern(
        f"X {_IS} (?:coming up|ahead|on the horizon)|you have X coming up",
        claims.is_ahead,
        "computed",
    ),
    PhrasePattern(
        f"X (?:(?:won't|will not|doesn't|does not|don't) fit|{_IS} at risk)|there is no "
        f"(?:room|time) for X",
        claims.wont_fit,
        "computed",
    ),
    PhrasePattern(
        f"X (?:takes (?:up )?the most time|{_IS} the longest(?: item)?)",
        claims.is_longest,
        "computed",
    ),
    PhrasePattern(
        f"you(?: also)? have X|there(?:'s| is| are) X|X {_IS} on (?:the|your) (?:plan|list)",
        claims.is_live,
        "computed",
    ),
]

# A time or an order after these would speak of a deadline, and only an item's own time is checked.
NOT_ABOUT_ITS_TIME = (
    claims.is_overdue,
    claims.is_due_today,
    claims.is_urgent,
    claims.wont_fit,
    claims.is_longest,
    claims.is_movable,
)
MOVING = PhrasePattern(
    "(?:move|moving|reschedule|rescheduling|shorten|shortening) X", claims.is_movable
)
RELATED = PhrasePattern(
    "X (?:is|comes)(?= before| after| between| this| in the)", claims.is_live, "computed"
)
BARE = PhrasePattern("X", claims.is_doable)
"""Only after "then"."""
CLASH = (
    r"X (?:(?:clash|clashes|overlap|overlaps|conflict|conflicts)(?: with)? Y|clash|overlap"
    r"|conflict)|(?:(?:mind|note|watch|resolve|there is|there's) (?:the|a) )"
    r"(?:clash|overlap|conflict) between X"
)
LEAD = (
    r"(?:(?:please|just|simply|also|and|do|note that|remember that|remember,|heads up[:,]"
    r"|(?:try|remember|aim|plan|be sure|make sure|don't forget) to"
    r"|(?:you|you'll) (?:should|can|could|need to|(?:may |might |will )?want to)|make sure you"
    r"|it(?:'s| is| would be) (?:best|wise|a good idea) to|consider(?= \w+ing))(?: also)? )*"
)
THEN = (
    r"(?:,? and|[,;]| [-–—])? (?:then|after that|afterwards|next|later|finally|followed by),? "
    r"|, before moving on to "
)
AND = r",? (?:and|but|while) |[;,:] | [-–—] "
BECAUSE = r",? (?:as|since|because|so) "
WHEN = (
    r"(?: (?P<when>today|early|first(?: thing)?|last|(?P<this>this|in the) "
    r"(?P<part>morning|afternoon|evening)))?"
)
RELATION = r"(?: (?P<relation>before|ahead of|after|between|once you finish) (?P<others>Y))?"
ITEMS = r"#\d+(?:(?:, | and |, and )#\d+)*"
