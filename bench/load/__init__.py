"""One load generator, and the two systems that it drives."""
