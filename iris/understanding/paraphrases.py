"""Roundabout wording, said again the plain way that the rules know."""

from iris.understanding.lexicon import END, ME, QUESTION
from iris.understanding.phrase import Phrase

_PLACE = r"(?P<place>(?:my|the) (?:\S+ ){0,3}?(?:list(?: of .+)?|calendar|schedule|todos?)(?: .+)?)"
_WANT = r"(?:i want|i need|i'd like|i would like)"
_THEN = r"(?: (?:so|and|please|you can|[,;.]))*"
_GIVEN_UP = (
    r"(?:i|i'm|we) (?:no longer|don't|do not|not|can't) (?:need|want|have|going|go|make)(?: to)?"
)
_REMOVE_IT = r"(?:remove|delete|cancel|drop) (?:it|that)(?P<more> .+)?"
_NOT_IN_A_NAME = (
    rf"(?!(?:is|are|as|be|was|got|has|been|not|\w+n't|all|nearly|almost|after|every|{ME}) )"
)
_NAME = (
    rf"(?!(?:{QUESTION}|add|mark|well|get|it|remind) )"
    rf"(?:{_NOT_IN_A_NAME}\S+ ){{0,3}}?{_NOT_IN_A_NAME}\S+"
)
"""A few words that can only be a title, as in "bins done"."""
_TICK_IT = r"(?:mark|cross|tick|check) (?:it|that) .+"

# The first that matches the whole message is used. A group keeps the owner's own spelling.
_PARAPHRASES = [
    (r"(?P<it>(?!add ).+?) -> (?P<to>.+)", "move {it} to {to}"),
    (rf"(?P<it>{_NAME})(?: [,:-])? (?:done|finished|✓)", "done {it}"),
    (rf"(?P<it>{_NAME}) [,:-] (?P<verb>drop|delete|remove|cancel|skip|reopen)", "{verb} {it}"),
    (rf"(?P<it>{_NAME})(?: [,:-])? (?:cancell?ed|called off)", "cancel {it}"),
    (rf"(?P<it>{_NAME})(?: [,:-])? (?:moved|pushed|rescheduled) (?P<to>to .+)", "move {it} {to}"),
    (rf"(?:the )?(?P<it>{_NAME}) is now due (?P<to>.+)", "make {it} due {to}"),
    (
        r"(?P<it>(?:.* )?(?:paid|settled)(?: .+?)?)(?: ,)? (?:and )?(?:it|that|which) "
        r"(?:was|came to) (?P<sum>.+)",
        "{it} {sum}",
    ),
    (
        r"(?P<it>.*(?:fly|flying|off|going) to .+?)(?: ,)? (?:and )?(?:i'm |i'll be )?"
        r"(?:back|there until|there till)(?: on)? (?P<end>.+)",
        "{it} until {end}",
    ),
    (r"put (?P<it>.+) back on (?:my|the) list(?: .*)?", "reopen {it}"),
    (
        r"(?:take|remove|drop|delete) (?P<it>.+) (?:off|from) my (?:list of )?bills(?: .*)?",
        "remove bill {it}",
    ),
    (
        r"(?:push|move|shift|knock|put) (?:(?:my|the) (?:day|plan)|everything)(?: back)?(?: by)? "
        r"(?P<sum>\S+(?: \S+)* (?:hours?|minutes|mins?)|\d+[hm])",
        "running {sum} late",
    ),
    (
        r"(?P<it>.+?) , (?:add (?:it|that)|(?:add|pop|put|stick) (?:it|that) (?:on|in|to) "
        r"(?:my|the) list)",
        "add task {it}",
    ),
    (
        r"(?P<it>.+?) , (?:add|pop|put|stick) (?:it|that) "
        r"(?P<place>(?:on|in|to) (?:my|the) (?:calendar|diary))",
        "add {it} {place}",
    ),
    (r"(?P<it>.+?) (?:is|are) (?:done|finished) for (?:today|now|this week)", "done {it}"),
    (r"add (?P<it>.+?) as a bill(?P<more> .+)", "add bill {it} {more}"),
    (r"change the (?:title|name) of (?P<it>.+)", "rename {it}"),
    (
        r"(?:make a note|note) (?:that i (?:must|should|need to|have to)|to(?! remind)) (?P<it>.+)",
        "add task {it}",
    ),
    (r"(?:record|log) a payment of (?P<sum>\S+) (?:for|to) (?P<it>.+)", "paid {it} {sum}"),
    (
        r"i (?:spent|put) (?P<sum>.+? (?:hours?|minutes|mins?)) (?:on|into) (?P<it>.+)",
        "{it} took {sum}",
    ),
    (
        r"(?:is it possible(?: for you)? to|are you able to"
        r"|is there (?:a|any) way (?:to|you can)) (?P<it>(?!(?:move|delete|cancel|change) an? ).+)",
        "{it}",
    ),
    (
        r"(?:(?:how about|what about|do|open up|open|start) )?"
        r"(?:an? )?reminder(?P<it> [,:] .+| (?:for|to|about|at) .+)?",
        "set a reminder {it}",
    ),
    (rf"{_WANT} help (?:remembering|to remember) (?P<it>.+)", "remind me {it}"),
    (r"(?:alert|notify|tell) me when it's time (?P<it>to .+)", "remind me {it}"),
    (
        rf"(?:{_WANT}|make sure(?: that)?) (?!to )(?P<it>.+?)"
        rf"(?: is| gets| to be| taken)* off(?: of)? {_PLACE}",
        "remove {it} from {place}",
    ),
    (
        rf"{_WANT} (?!to )(?P<it>.+?)(?: to be)? (?:deleted|removed|cancell?ed|erased)",
        "delete {it}",
    ),
    (
        r"(?:can |i need |i want )?(?P<place>my (?:\S+ ){0,2}?(?:list|calendar)) (?:needs )?"
        r"(?:to )?(?:include|have) (?P<it>.+?)(?: added(?P<more> .+)?)?",
        "add {it} {more} to {place}",
    ),
    (rf"get (?!me |rid )(?P<it>.+) (?:on|onto) {_PLACE}", "add {it} to {place}"),
    (r"(?:note|jot|write) down (?P<it>.+) for my (?:chores|tasks)", "add task {it}"),
    (
        r"(?:mark down|calendar) (?P<it>(?:an?|my) .+ (?:for|on) (?!my |the list).+)",
        "schedule {it}",
    ),
    (r"free up my (?P<it>\w+day.*|morning|afternoon|evening|weekend)", "clear my calendar {it}"),
    (r"take off (?P<it>(?:the|my) .*(?:appointment|meeting|event).*)", "remove {it}"),
    (rf"{_GIVEN_UP} (?P<it>.+?){_THEN} {_REMOVE_IT}", "remove {it} {more}"),
    (
        rf"(?P<it>.+?) (?:is|was|got|has been) (?:cancell?ed|called off|off){_THEN} {_REMOVE_IT}",
        "cancel {it} {more}",
    ),
    (rf"(?P<it>.+?) is (?:finished|done){_THEN} {_TICK_IT}", "done {it}"),
    (
        rf"(?:i|i'm|i've)(?: just| already)? (?:done with|finished|did) "
        rf"(?P<it>.+?){_THEN} {_TICK_IT}",
        "done {it}",
    ),
    (
        r"(?:what (?:needs|has|is left) (?:to be done|to get done|doing)"
        r"|what must i (?:do|get done)|(?:instruct|tell) me what to do"
        r"|what jobs do i have(?: left)?|what (?:are the )?things (?:that |do )?i have)"
        r"(?P<it>(?: for)? (?:today|tomorrow))?",
        "what do i have to do {it}",
    ),
    (
        r"(?:did i|have i|am i) forg[eo]t(?:ten|ting)? (?:anything|something)"
        r"|what .*(?:not (?:want|supposed) to forget|you .*to remind me(?: of| about)?)",
        "my reminders",
    ),
    (r".*what(?:'s| is) on my agenda of things to do", "my tasks"),
]


def rewrite(phrase: Phrase) -> Phrase | None:
    for pattern, plain in _PARAPHRASES:
        if match := phrase.has(f"^(?:{pattern}){END}"):
            typed = {
                name: phrase.typed(match, name) if text else ""
                for name, text in match.groupdict().items()
            }
            return phrase.with_text(plain.format(**typed))
    return None
