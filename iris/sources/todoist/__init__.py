"""Tasks in Todoist."""
