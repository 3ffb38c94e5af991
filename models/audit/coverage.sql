{{ config(enabled=in_use()) }}

-- In the demo this must wait for the seeds, which silver reads.
-- depends_on: {{ ref('erp_medallion', 'int_faults') }}

{{ coverage_of_all_systems() }}
