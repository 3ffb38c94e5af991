"""What may be published, and the file that analysts open."""
