"""Finding and reading the configuration file."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs
from pydantic import ValidationError

from iris.config.schema import Config
from iris.domain.errors import ConfigError

_REMEDIES = {
    "missing": "Missing. Add it.",
    "tuple_type": 'Must be a list, such as ["a", "b"], or a table in [[double brackets]].',
    "model_type": "Must be a table with a [heading] of its own.",
    "string_type": 'Must be text in "quotes".',
    "path_type": 'Must be a path in "quotes".',
    "string_pattern_mismatch": "Must start with http:// or https://.",
}


def config_path(given: Path | None = None) -> Path:
    default = platformdirs.user_config_path("iris") / "config.toml"
    return Path(given or os.environ.get("IRIS_CONFIG") or default).absolute()


def load_config(path: Path | None = None) -> Config:
    """Read `path`, else $IRIS_CONFIG, else the platform's file. Only the last may be absent."""
    file = config_path(path)
    if not (path or os.environ.get("IRIS_CONFIG") or file.exists()):
        return Config()
    try:
        return validate(tomllib.loads(file.read_text(encoding="utf-8-sig")), file)
    except OSError as error:
        raise ConfigError(f"Cannot read the configuration {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(f"{file} is not valid TOML: {error}.") from None


def validate(table: Mapping[str, Any], file: Path) -> Config:
    try:
        return Config.model_validate(table, context={"folder": file.parent})
    except ValidationError as error:
        faults = "".join(f"\n  {_describe(fault)}" for fault in error.errors())
        raise ConfigError(f"{file} needs mending:{faults}") from None


def _describe(fault: Mapping[str, Any]) -> str:
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in fault["loc"])
    key = "".join(steps).removesuffix(".[key]").lstrip(".")
    message = _REMEDIES.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    return f"{key}: {message}" if key else message
