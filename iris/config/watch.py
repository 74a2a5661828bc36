"""Noticing that the configuration file was edited."""

from pathlib import Path

from iris.config.loader import load_config
from iris.config.schema import Config


class ConfigWatch:
    """An edit counts once the file has stayed the same between two looks, so it is whole."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._loaded = self._seen = self._content()

    def edited(self) -> Config | None:
        """Raises ConfigError, once, for an edit that needs mending."""
        seen, self._seen = self._seen, self._content()
        if self._seen != seen or seen == self._loaded:
            return None
        self._loaded = seen
        return load_config(self._file)

    def _content(self) -> bytes | None:
        try:
            return self._file.read_bytes()
        except OSError:
            return None
