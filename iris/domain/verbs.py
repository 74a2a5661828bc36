"""The verbs by which a report of a deed is matched with a task's title."""

_IRREGULAR = """bought buy, brought bring, built build, caught catch, chose choose, did do, done do,
drew draw, drove drive, dug dig, fed feed, found find, gave give, given give, got get, hung hang,
made make, met meet, paid pay, ran run, rang ring, rung ring, saw see, seen see, sent send,
sold sell, spoke speak, spoken speak, swept sweep, taken take, threw throw, told tell, took take,
went go, written write, wrote write"""
PRESENT = dict(pair.split() for pair in _IRREGULAR.split(","))
"""By each irregular past form."""
VAGUE = ("do", "get", "sort", "finish", "complete", "handle", "go", "make")
"""These say no more than that something was done."""
ALIKE = (
    ("call", "ring", "phone", "speak", "talk"),
    ("buy", "get", "pick", "collect", "order", "grab", "fetch"),
    ("send", "email", "mail", "post", "submit", "file", "hand"),
    ("reply", "answer", "email", "respond"),
    ("text", "message", "ping"),
    ("fix", "repair", "mend"),
    ("book", "schedule", "arrange", "reserve"),
    ("clean", "tidy", "wash", "clear"),
    ("write", "draft"),
    ("review", "read", "check"),
    ("return", "drop", "take", "put"),
)
