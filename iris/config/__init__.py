"""The owner's settings, validated."""

from iris.config.loader import config_path, load_config
from iris.config.schema import Config, LlmConfig, SourceConfig, SyncConfig, TelegramConfig

__all__ = [
    "Config",
    "LlmConfig",
    "SourceConfig",
    "SyncConfig",
    "TelegramConfig",
    "config_path",
    "load_config",
]
