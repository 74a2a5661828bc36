"""The finance agent. It tracks what is due and what was paid, and never moves money."""
