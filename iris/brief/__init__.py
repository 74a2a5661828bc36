"""The brief: one section for each domain, with no plan headline and no model."""

from iris.brief.composing import brief_json, compose_brief

__all__ = ["brief_json", "compose_brief"]
