"""The run report: one page for people, the same facts as JSON, and a summary for the terminal."""
