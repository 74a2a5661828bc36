"""One agent for each domain. An agent turns an intent into a reply, and calls no other agent."""
