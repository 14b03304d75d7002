"""A course as typed data: its schema, loading and cache."""
