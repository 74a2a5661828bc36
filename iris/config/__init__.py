"""The owner's settings, validated."""

from iris.config.loader import config_path, load_config
from iris.config.schema import Config, LlmConfig, SyncConfig, TelegramConfig

__all__ = [
    "Config",
    "LlmConfig",
    "SyncConfig",
    "TelegramConfig",
    "config_path",
    "load_config",
]
