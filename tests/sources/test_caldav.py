import pytest

from iris.sources import caldav
from tests.support.home import event


@pytest.fixture(autouse=True)
def two_calendars(home, account, proxy):
    account.make("sport")
    account.put(event("Dentist", "20270112T1000"), name="dentist")
    account.put(event("Gym", "20270112T1800"), into="sport")
    home.source("dav", "caldav", **account.settings)
    home.configure(sync={"every": "0m", "deadline": "50s"})


def problem(home):
    return home.json("plan")["sources"][0]["problems"][0]


def fetched(proxy):
    return sum(r.body.count(b".ics<") for r in proxy.requests if b"multiget" in r.body)


@pytest.mark.parametrize(
    ("path", "calendars", "titles"),
    [
        ("/", [], ["Dentist", "Gym"]),
        ("/{user}/", [], ["Dentist", "Gym"]),
        ("/{user}/sport", [], ["Gym"]),
        ("", ["Family"], ["Dentist"]),
    ],
)
def test_calendars_are_found_from_the_root_or_their_own_url(
    home, account, proxy, path, calendars, titles
):
    url = proxy.url + path.format(user=account.user)
    home.source("dav", "caldav", **account.settings | {"url": url, "calendars": calendars})
    assert home.titles() == titles


def test_a_host_whose_root_is_a_web_site_is_found_through_well_known(home, account, proxy):
    def web_site(request):
        if request.path == "/.well-known/caldav":
            return 301, "", {"Location": f"/{account.user}/"}
        return request.path == "/" and (405, "<html>Welcome</html>", {"Content-Type": "text/html"})

    proxy.refuses = web_site
    assert home.titles() == ["Dentist", "Gym"]


def test_a_wrong_password_or_calendar_is_named(home, account):
    home.source("dav", "caldav", **account.settings | {"password": "not-this-one"})
    assert "refused the login" in problem(home)
    home.source("dav", "caldav", **account.settings, calendars=["Wrok"])
    assert 'has no calendar "Wrok". It has' in problem(home)


@pytest.mark.parametrize(
    "refusal",
    [
        lambda request: None,
        lambda request: b"sync-collection" in request.body and (501, ""),
        lambda request: (
            b"radicale.org/ns/sync" in request.body
            and (
                403,
                '<error xmlns="DAV:"><valid-sync-token/></error>',
                {"Content-Type": "text/xml"},
            )
        ),
    ],
    ids=["by token", "no sync", "expired token"],
)
def test_only_changes_are_fetched_and_deletions_are_not_lost(home, account, proxy, refusal):
    proxy.refuses = refusal
    home.items()
    proxy.requests.clear()
    assert (home.titles(), fetched(proxy)) == (["Dentist", "Gym"], 0)
    account.delete("dentist")
    account.put(event("Vet", "20270112T1100"), name="vet @ 11 ü")
    assert (home.titles(), fetched(proxy)) == (["Vet", "Gym"], 2)
    assert (home.titles(), fetched(proxy)) == (["Vet", "Gym"], 2)


def test_a_calendar_that_was_deleted_goes(home, account):
    home.items()
    account.http.delete("sport/")
    assert home.titles() == ["Dentist"]


@pytest.mark.parametrize("only_reports", [False, True])
def test_a_login_page_is_a_failure_not_an_empty_calendar(home, account, proxy, only_reports):
    home.items()
    account.put(event("Dentist", "20270112T1100"), name="dentist")
    page = 200, "<html><form>Sign in</form></html>", {"Content-Type": "text/html"}
    proxy.refuses = lambda request: (request.method == "REPORT" or not only_reports) and page
    plan = home.json("plan")
    assert (len(plan["items"]), plan["sources"][0]["state"]) == (2, "stale")


def test_an_interrupted_first_sync_goes_on_where_it_stopped(home, account, proxy, monkeypatch):
    monkeypatch.setattr(caldav, "_BATCH", 1)
    proxy.refuses = lambda request: fetched(proxy) > 1 and (500, "")
    assert home.json("plan")["sources"][0]["state"] == "failed"
    proxy.refuses = lambda request: None
    proxy.requests.clear()
    assert (home.titles(), fetched(proxy)) == (["Dentist", "Gym"], 1)
