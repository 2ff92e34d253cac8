"""Random SQL from a seed, for comparisons with real Spark."""
