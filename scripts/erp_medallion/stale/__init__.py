"""Which of dbt's nodes a change can reach, so that a run builds those and keeps the rest."""
