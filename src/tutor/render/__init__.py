"""Text, maths and plots as lines of cells, for any front end."""
