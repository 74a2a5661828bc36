"""The cues that requests are built from, as patterns over a phrase's text."""

from iris.understanding.phrase import TAKEN

END = rf"(?=(?: [{TAKEN},.;?!]+)*$)"
START = rf"^(?:{TAKEN} )*"
WORD = r"[^\s]+"
NUMBERS = (
    r"(?:(?:numbers?|nos?|items?|tasks?) )?#?\d{1,5}(?:(?: ?, ?| and | n | & | ?- ?| ?– ?| "
    r"| , and )#?\d{1,5})*"
)
IT = r"it|that|this|that one|this one|them|those|these"

POLITE_OPENING = (
    r"hey|hi|hello|ok|okay|so|oh|um|erm?|eh|yo|well|now(?! what)|also|and|then|just|kindly|please"
    r"|iris|quickly"
    r"|good morning|morning(?= [!,])|go on|hang on|hmm+|ugh|right(?= ,)|alright|fyi|btw|heads up"
    r"|quick question|by the way"
    r"|i'd (?:rather|prefer)(?= you)|would you mind|do me a favou?r(?: and)?"
    r"|actually|sorry|maybe|go ahead and|let's|lets|[,.:!]+|you can|i wonder|help me"
    r"|(?:can|could|would|will) (?:you|we)(?: mind| be able to)?|if you (?:could|can|would)"
    r"|(?:can|could|may) i(?= set| add| get| have| make| put| see| create| hear)"
    r"|i(?: would|'d)? (?:need|want|like|wish)(?: for)? you to|i'd (?:like|love) you to"
    r"|you (?:need|have|must)(?: to)?|i forgot to(?= add| put)|(?:be|make) sure (?:to|you)"
    r"|remember to(?= put| add)"
)
POLITE_CLOSING = (
    r"please|thanks|thank you|for me|or so|mate|pal|lol|(?<!until )(?<!by )(?<!before )then"
    r"|if you can|if you would|i would appreciate it|[,.?!]+"
)
WISH = (
    r"(?:i|we)(?: would|'d| really| also| still)? "
    r"(?:need to|want to|wanna|like to|love to|have to|must|shall|should|gotta|have got to"
    r"|got to)(?! be )"
    r"|i'd (?:like|love) to|i've got to|need to"
)
QUESTION = (
    r"what|what's|what've|whatever|when|when's|where|where's|which|who|who's|why|how|how's|is|are|am|was|were"
    r"|(?:do|have) (?:i|we|you|my|any)|does|did|has|will|would|should|can|could|any|anything"
    r"|(?:at|on|for|by) (?:what|which|when)|hw"
)
SHOW = (
    r"tell(?! me to)|show|read|list(?! (?!each|all|every|the|my|what).* on my)|check(?! off)|see"
    r"|view|display|give me(?! an? (?:reminder|nudge))|get me|know|hear|recite|repeat"
    r"|recall|review|go (?:back )?(?:over|through)|run (?:through|down)|pull up|bring up|look"
    r"|search|find|let me|open"
    r"|confirm|verify|inform|share|speak|say|iterate|walk me|describe|print|name"
    r"|remind me (?:, |of |about )?(?:again )?(?:what|which|who|where|why|when(?! it)|how|whether"
    r"|if"
    r"|the (?:things?|items?|tasks|reminders|date|time))"
    r"|remind me of (?:the (?:date|time|\w+ total)|my|all|everything)"
)
ME = r"i|i'm|i've|i'd|i'll|me|my|mine|we|our|us"

FORGOTTEN = (
    r"i (?:forgot|forget|(?:can't|don't|do not) (?:remember|recall|know)) "
    r"(?:what|when|if|whether|how|which)"
)
OUT_OF_SCOPE_NOUNS = (
    r"alarms?|timers?|apps?|photos?|pictures?|playlists?|songs?|music|podcast|movie|subtitles|volume|font|tabs?|contacts?"
    r"|temperature|thermostat|degrees|lights?|sprinklers?|roomba|oven|coffee(?! with)|money"
    r"|dollars|percent|accounts?|transfer"
    r"|tweet|post(?= on)|software|password|pin|address|profile|settings?|history|flight|hotel"
    r"|reservation|order|subscription"
    r"|uber|taxi|cab|ride|table|mailing|channel|phone|screen|ringtone|wallpaper|language|voice|card"
)
"""What other assistants act on. With no list or calendar named, it is not meant for Iris."""
ADD = (
    r"add|ad|adding|put|putting|place|include|insert|create|throw|stick|pop|enter|append|note|jot|write|mark|list"
    r"|save|log|record|set|make"
)
REMOVE = (
    r"remove|removing|deleting|clearing|cancell?ing|delete|erase|drop|cancel|clear|wipe|nix|scratch|scrap|strike|ditch|empty|blank|purge"
    r"|get rid off?|eliminate|discard|trash|forget|axe|cut|nuke|kill|call off|unschedule|reset"
)
REMOVED = (
    r"removed|deleted|erased|cleared|wiped|cancell?ed|taken (?:off|out)|crossed off|emptied|gone"
    r"|off"
)
MOVE = (
    r"move|push|postpone|reschedule|shift|defer|delay|bump|put off|snooze|change|switch|bring"
    r"|pull|shove|slide|roll|park|punt"
)
EVERYTHING = r"everything|all|every|entire|whole|anything|any|the items|the events|the tasks"

_THINGS = (
    r"things?|stuff|items|shit|tasks|chores|errands|jobs|reminders?|todos?|to dos?|to do's"
    r"|housework"
)
TASK_LIST = (
    rf"(?:{WORD} )?lists? of (?:{WORD} ){{0,2}}?(?:{_THINGS})"
    r"(?: (?:that )?(?:i (?:have|need|want) )?to "
    r"(?:do|complete|remember|accomplish|finish|get done|be done))?"
    r"|(?:(?:need )?to do|todos?|to dos|tasks?|chores?|errands?|reminders?|agenda|honey do)"
    r"(?:'s)? lists?"
    r"|(?:(?:my|the) to do(?:'s|s)?|todos?)(?! lists?)|checklist|todolist"
)
CALENDAR = (
    r"calendars?|diary|agenda|planner|itinerary|(?<=my )schedules?|(?<=the )schedule"
    r"|(?<='s )schedule|(?<=meeting )schedules?"
)
EVENT = (
    r"meetings?|appointments?|events?|standup|stand-up|1:1|1-1|one[ -]on[ -]one|retro|haircut"
    r"|(?:design|vendor|client|team|conference|phone|video|sales) (?:review|call)|lunch|dinner"
    r"|breakfast|brunch"
    r"|coffee|drinks|party|birthday|anniversary|wedding|interview|call with|conferences?|workshop"
    r"|class"
    r"|lesson|session|sync|review with|dentist|doctor|doctor's|bbq|barbecue|reunion|gatherings?"
    r"|concert|visit|date with"
)
BILL_KINDS = (
    r"rent|mortgage|utilities|utility|electric|electricity|power|gas|water|cable|internet|phone|insurance"
    r"|visa|mastercard|amex|card|loan|payments?|invoices?|tuition|heating|subscriptions?|gym|netflix|premium"
)


THE_CALENDAR = (
    rf"(?:(?:my|the|this|our) )?(?:(?:work|family|personal|google) )?(?:{CALENDAR}|schedule)"
)
EVENT_NOUNS = r"meetings?|appointments?|events?"
AGENDA_WORDS = (
    rf"{THE_CALENDAR}|/?agenda|{EVENT_NOUNS}|scheduled?|planned|plans|booked|happening|showing|lined|store|books|meet|else"
    r"|overview|rundown|down|run|total|only|terms|active|doing|noted|marked|listed|entry|entries|exists?|busy|tap|plate|after"
)


CALENDAR_PLACE = rf"(?:to|on|onto|in|into|off|off of|from|out of) (?:{WORD}'s )?{THE_CALENDAR}"


THE_LIST = (
    rf"(?:(?:my|the|our) )?(?:(?!(?:to|on|off|of|from|in|my)\b){WORD} ){{0,2}}?(?:{TASK_LIST})"
    rf"|(?:my|the) (?:(?P<name>{WORD}) )?list(?! of)"
    rf"|(?:my|the) (?:tasks|reminders|chores|things to do)"
)


OFF_THE_LIST = rf"(?:off of|off from|off|of|from|out of|on|in) (?:{THE_LIST})"
