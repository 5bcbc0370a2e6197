"""A line goes in; events, a question or a refusal come out, already saved."""
