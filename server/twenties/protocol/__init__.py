"""Everything that crosses the wire. The OpenAPI schema and the web app's types come from here."""
