"""iCalendar (RFC 5545): text is split by UID, read into series, and expanded for a view."""
