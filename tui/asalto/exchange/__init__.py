"""Characters and campaigns on their way in from files, and out to them."""
