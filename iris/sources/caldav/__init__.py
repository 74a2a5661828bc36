"""Calendars and task lists on a CalDAV server."""
