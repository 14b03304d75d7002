"""Commands, and the line-by-line front end."""
