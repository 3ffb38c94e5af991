"""Landing: from delivered files to bronze."""
