"""Ranking and placing. Pure: no clock, no files, no wording of times or amounts."""
