"""The melee: two sides, in engagements that are each a contest to the finish."""
