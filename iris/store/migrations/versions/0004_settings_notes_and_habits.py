"""Records of new kinds: settings, task notes, habits and skipped events.

The tables stay as they are. The number keeps an older Iris from opening what it cannot read.
"""

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    pass
