"""The calendar agent."""
