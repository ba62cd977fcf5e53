"""Real servers, real Redis and a plain client, for tests and benchmarks to drive."""
