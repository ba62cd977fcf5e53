"""Each scenario starts its own servers, measures one thing and returns its figures by name."""

Figures = dict[str, dict[str, float]]
