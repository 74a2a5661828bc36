"""What a message means on its own, with no items to look at."""

from iris.agents.resolve import WORTH_ASKING
from iris.commands import Unclear, Unknown
from iris.domain.errors import IrisError
from iris.understanding.dialogue import alone
from iris.understanding.phrase import Phrase
from iris.understanding.reader import read_message
from iris.understanding.tagger import load_tagger


def route(text, now, locale="en_GB"):
    message = Phrase(text, now, locale, "EUR")
    try:
        readings = [alone(each, message) for each in read_message(message, load_tagger(None))]
    except IrisError as error:
        return [Unclear(str(error))]
    return [each.command if each.share >= WORTH_ASKING else Unknown() for each in readings]
