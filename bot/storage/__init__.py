"""The schema, its migrations, and the queries that several features share."""
