"""A line goes in; events, a question or a refusal come out, already saved."""

from asalto import manifests as manifests  # before any module reads what they offer
