"""What is public, the lock that holds it, and the dictionary that describes it."""
