"""Events and errors, put into English or Spanish."""
