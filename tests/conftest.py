import socket

import pytest
from hypothesis import HealthCheck, settings

from tests.support.fronts import Telegram, Terminal
from tests.support.home import Home
from tests.support.model import ModelServer
from tests.support.radicale import Account, Proxy, running_radicale
from tests.support.telegram import BotApi
from tests.support.todoist import Todoist
from tests.support.web import Feed

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def only_this_machine(monkeypatch, tmp_path):
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        assert host in ("127.0.0.1", b"127.0.0.1", "localhost"), f"a test reached for {host}"
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.delenv("IRIS_CONFIG", raising=False)
    monkeypatch.setenv("NO_PROXY", "*")
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))


@pytest.fixture
def home(tmp_path):
    with Home(tmp_path) as home:
        yield home


@pytest.fixture
def feed():
    with Feed() as server:
        yield server


@pytest.fixture
def model(home):
    with ModelServer() as server:
        home.configure(llm={"model": "openai/local", "api_base": server.url, "api_key": "none"})
        yield server


@pytest.fixture
def telegram(home):
    with BotApi() as server:
        home.configure(telegram=server.settings)
        yield server


@pytest.fixture(scope="session")
def radicale(tmp_path_factory):
    with running_radicale(tmp_path_factory.mktemp("radicale")) as server:
        yield server


@pytest.fixture
def account(radicale):
    url, users = radicale
    account = Account(url, next(users))
    yield account
    account.http.close()


@pytest.fixture
def proxy(account):
    with Proxy(account.root) as server:
        account.settings["url"] = server.url
        yield server


@pytest.fixture
def todoist():
    with Todoist() as server:
        yield server


@pytest.fixture(params=[Terminal, Telegram])
def front(request):
    return request.param(request)
