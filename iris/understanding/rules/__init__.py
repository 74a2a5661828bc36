"""A rule looks for its cues in a phrase, and gives an intent or None."""
