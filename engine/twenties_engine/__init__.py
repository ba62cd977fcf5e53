"""The rules of Twenty-Five and Twenty-Eight."""
