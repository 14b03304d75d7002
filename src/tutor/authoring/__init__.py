"""Checking a course, and computing its stored results."""
