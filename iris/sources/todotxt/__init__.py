"""Tasks in a todo.txt file."""
