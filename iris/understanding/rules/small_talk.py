"""Messages about Iris itself, and those that ask for nothing."""

from iris.commands import Command, Dismiss, Help, Thanks
from iris.commands.ask import ShowPrivacy
from iris.understanding.lexicon import END, QUESTION
from iris.understanding.phrase import Phrase

_HELP = (
    r"/?help|/start|what(?: else)? can (?:you do|i (?:say|ask))|commands"
    r"|how (?:do you|does this) work"
    r"|how (?:do|can) i (?:add|delete|remove|move|change) an? (?:task|bill|brief|routine|event)"
)
_NO = r"no|nope|nah|n|never ?mind|cancel|stop|forget it|leave it|no thanks|not now|no wait"
_THANKS = (
    r"thanks?(?: you)?|cheers|ta|great|ok|okay|cool|nice|perfect|brilliant|lovely|awesome|got it|👍"
)
_AI = "ai|llm|chatgpt|openai|gpt|(?<=the )model|(?<=language )model|tokens"


def read(whole: Phrase, bare: Phrase) -> Command | None:
    if bare.has(rf"^(?:{_HELP}){END}"):
        return Help()
    if _asks_about_privacy(bare):
        return ShowPrivacy()
    if bare.has(rf"^(?:{_NO}){END}"):
        return Dismiss()
    if whole.has(
        rf"^(?:{_THANKS})(?: (?:{_THANKS}|[,.!]+|iris|mate|pal|so|very|much|a lot))*{END}"
    ):
        return Thanks()
    return Help() if whole.text and not bare.text else None


def _asks_about_privacy(phrase: Phrase) -> bool:
    sharing = (
        r"feeding|transmitted|going|send|sending|sent|share|shared|sees?|gets?|go|goes|used?"
        r"|upload(?:ed)?|passed"
    )
    cues = rf"^(?:{QUESTION}|do you|tell me)", _AI, "you|iris|my|i|data|sees?", sharing
    return all(map(phrase.has, cues)) or bool(phrase.has(rf"^/?privacy{END}"))
