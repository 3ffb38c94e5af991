"""The layer contracts, checked on dbt's manifest and compiled SQL."""
