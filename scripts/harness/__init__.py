"""Runs SQL through real Spark and through sqlexplain, and compares what they say."""
