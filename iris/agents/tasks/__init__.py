"""The tasks agent."""
