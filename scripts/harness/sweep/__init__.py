"""Finds what changes between releases by running each on the same values."""
