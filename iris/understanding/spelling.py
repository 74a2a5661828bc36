"""Mending slips and short forms in common words. A title keeps its own spelling."""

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
        briefing brief subscriptions essentials snooze running putting already change finish
        routines lessons status overrunning travelling postponing""".split(),  # noqa: SIM905
    )
)
_SPELLINGS = {
    "tomorrow": "tmrw tmr tmw tmrrw tmoro tomoz tomo tomoro 2moro 2morrow 2mrw 2moz",
    "tomorrow's": "tomorrows tmrws tmrw's",
    "today": "tody 2day tday tdy",
    "today's": "todays tonights tonight's",
    "tonight": "tonite 2nite 2night",
    "yesterday": "yday yest",
    "wednesday": "wensday wendsday wednsday",
    "afternoon": "arvo",
    "night": "nite",
    "week": "wk wek",
    "weeks": "wks",
    "weekdays": "wkdays wkdys",
    "weekend": "wknd wkend",
    "weekends": "wknds wkends",
    "month": "mnth mth",
    "monthly": "mnthly mthly",
    "year": "yr",
    "day": "dya",
    "next": "nxt",
    "every": "evry",
    "before": "b4",
    "until": "til untill",
    "from": "frm",
    "about": "abt",
    "late": "l8",
    "later": "l8r",
    "with": "w w/",
    "through": "thru",
    "the": "teh",
    "you": "u",
    "your": "ur",
    "i'm": "im",
    "i've": "ive",
    "have": "hav",
    "should": "shud shld",
    "don't": "dont",
    "didn't": "didnt",
    "isn't": "isnt",
    "haven't": "havent",
    "can't": "cant",
    "won't": "wont",
    "that's": "thats",
    "just": "jus",
    "what": "wat wht wot wut",
    "what's": "whats wats wat's wots whts",
    "when": "wen whn",
    "when's": "whens wens",
    "how's": "hows",
    "please": "pls plz plse",
    "thanks": "thx thnx thanx ty",
    "oops": "woops whoops ooops oop",
    "nevermind": "nvm",
    "todo": "to-do 2do",
    "todos": "to-dos to-do's todo's",
    "appointment": "appt",
    "appointments": "appts",
    "meeting": "mtg",
    "meetings": "mtgs",
    "calendar": "cal",
    "bills": "bils",
    "free": "fre",
    "done": "dun dne",
    "paid": "pd payed",
    "move": "mv mve",
    "cancel": "cxl",
    "reschedule": "resched",
    "skip": "skp",
    "find": "fnd",
    "send": "snd",
}
_SHORT_FORMS = {form: word for word, forms in _SPELLINGS.items() for form in forms.split()}
_OTHER_WORDS = frozenset(
    """reminded removed deleted cancelled canceled remainder reindeer remained remedies melting
    greeting greetings meaning meanings mourning evenings mornings weekends months minute
    compete competed complex computed complied finishes finisher finish furnished planed
    planet lease pleas overdo overdose overuse overture overdone anythings nothing remembers
    briefly breathing weakened weekly postponed postpones completes schedules scheduler
    prescriptions subscription essential marching cunning runnings charge routine lesson
    lessens statue finnish pitting
    """.split()  # noqa: SIM905
)


@lru_cache(maxsize=4096)
def correct_spelling(word: str) -> str:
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
