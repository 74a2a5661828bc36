import socket

import pytest
from hypothesis import HealthCheck, settings

from tests.support.home import Home
from tests.support.model import ModelServer
from tests.support.telegram import BotApi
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
