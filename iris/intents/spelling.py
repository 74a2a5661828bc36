"""Mending slips in the words that the router listens for. A title always keeps its own spelling."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from iris.domain.times import MONTHS, WEEKDAYS

_VOCABULARY = frozenset(
    (
        *WEEKDAYS,
        *MONTHS,
        *"""today tomorrow tonight yesterday morning afternoon evening weekend weekday weekdays week
        month minutes hours every everything anything calendar schedule scheduled agenda meeting
        meetings appointment appointments reminder reminders remind plan planned done undo move
        cancel delete remove reopen postpone reschedule finished complete completed priority
        overdue urgent tasks task list bills bill what what's when show free please waiting
        briefing brief subscriptions essentials snooze""".split(),  # noqa: SIM905
    )
)
_SHORT_FORMS = {
    **dict.fromkeys(
        ("tmrw", "tmr", "tmw", "tmrrw", "tomoz", "tomo", "2moro", "2morrow"), "tomorrow"
    ),
    **dict.fromkeys(("wensday", "wendsday", "wednsday"), "wednesday"),
    **dict.fromkeys(("tody", "2day", "tday"), "today"),
    **dict.fromkeys(("pls", "plz"), "please"),
    **dict.fromkeys(("whats", "wats", "wat's"), "what's"),
    **dict.fromkeys(("todo", "to-do", "2do"), "todo"),
    **dict.fromkeys(("todos", "to-dos", "to-do's", "todo's"), "todos"),
    "tonite": "tonight",
    "wat": "what",
    "wht": "what",
    "whens": "when's",
    "hows": "how's",
    "dont": "don't",
    "didnt": "didn't",
    "isnt": "isn't",
    "cant": "can't",
    "wont": "won't",
    "todays": "today's",
    "tomorrows": "tomorrow's",
    "im": "i'm",
    "ive": "i've",
    "u": "you",
    "ur": "your",
    "nxt": "next",
    "wk": "week",
    "appt": "appointment",
    "appts": "appointments",
    "mtg": "meeting",
    "pln": "plan",
}
_OTHER_WORDS = frozenset(
    """reminded removed deleted cancelled canceled remainder reindeer remained remedies melting
    greeting greetings meaning meanings mourning evenings mornings weekends months minute
    compete competed complex computed complied finishes finisher finish furnished planed
    planet lease pleas overdo overdose overuse overture overdone anythings nothing remembers
    briefly breathing weakened weekly postponed postpones completes schedules scheduler
    prescriptions subscription essential marching
    """.split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def mend(word: str) -> str:
    if word in _SHORT_FORMS:
        return _SHORT_FORMS[word]
    if word in _VOCABULARY or word in _OTHER_WORDS or len(word) < 4 or not word.isalpha():
        return word
    near = [known for known in _VOCABULARY if known[0] == word[0] and _is_slip(word, known)]
    return min(near, key=lambda known: (OSA.distance(word, known), known), default=word)


def _is_slip(word: str, known: str) -> bool:
    distance = OSA.distance(word, known, score_cutoff=2)
    if word.removesuffix("s") == known:
        return False
    if len(known) >= 8:
        return distance <= (2 if len(word) >= 8 and word[-1] == known[-1] else 1)
    # One wrong letter in a short word is usually another word, so only these slips count.
    swapped = sorted(word) == sorted(known)
    doubled = len(word) > len(known) and set(word) == set(known)
    missing = len(known) >= 6 and len(word) < len(known)
    return distance == 1 and (swapped or doubled or missing)
