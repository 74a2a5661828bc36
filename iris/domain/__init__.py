"""Frozen records that every other layer speaks in."""
