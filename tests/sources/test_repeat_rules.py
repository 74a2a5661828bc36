from datetime import datetime, timedelta
from itertools import islice

from dateutil.rrule import rrulestr
from hypothesis import given, settings
from hypothesis import strategies as st

from iris.sources.ical.rules import occurrences

PATTERNS = [
    "FREQ=WEEKLY;BYDAY=MO,FR;WKST=SU",
    "FREQ=MONTHLY",
    "FREQ=MONTHLY;BYDAY=-1FR",
    "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1",
    "FREQ=YEARLY",
    "FREQ=YEARLY;BYWEEKNO=1,52;BYDAY=MO,SU",
    "FREQ=YEARLY;BYMONTH=1,12;BYDAY=2TU",
]
EDGES = st.sampled_from([datetime(2016, 2, 29), datetime(2015, 12, 31), datetime(2015, 1, 1)])


@settings(max_examples=300)
@given(
    st.sampled_from(PATTERNS),
    st.integers(1, 7),
    EDGES | st.datetimes(datetime(2010, 1, 1), datetime(2020, 1, 1)),
    st.integers(-400, 6000),
)
def test_jumping_ahead_gives_what_walking_from_the_start_does(pattern, interval, start, days):
    pattern, since = f"{pattern};INTERVAL={interval}", start + timedelta(days)
    walked = rrulestr(pattern, dtstart=start).xafter(since, count=5, inc=True)
    assert list(islice(occurrences(pattern, start, since), 5)) == list(walked)
