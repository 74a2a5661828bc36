"""One agent for each domain. An agent turns a command into a reply, and calls no other agent."""
