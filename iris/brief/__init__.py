"""The brief: one section for each domain, with no plan headline and no model."""

from iris.brief.composing import brief_json, compose_brief
from iris.brief.matching import match_brief_slots

__all__ = ["brief_json", "compose_brief", "match_brief_slots"]
