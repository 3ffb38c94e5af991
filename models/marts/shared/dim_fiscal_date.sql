{{ config(enabled=in_use()) }}

-- depends_on: {{ ref('erp_medallion', 'reference_faults') }}

with

days as (select * from {{ ref('erp_medallion', 'dim_date') }}),

periods as (select * from {{ ref('erp_medallion', 'stg_reference__fiscal_periods') }}),

calendars as ({{ fiscal_calendars_in_use() }})

-- Every day has a row in every calendar, so that a join loses no fact outside the user's periods.
select
    calendars.fiscal_calendar,
    days.date_key,
    days.calendar_date,
    cast(
        case
            when calendars.start_month is null then periods.fiscal_year
            -- A year that starts in April 2024 ends in 2025.
            else
                days.year_number
                - case when days.month_number < calendars.start_month then 1 else 0 end
                + case
                    when calendars.start_month > 1 and {{ literal(switch('erp_fiscal_year_named_by')) }} = 'end' then 1
                    else 0
                end
        end as integer
    ) as fiscal_year,
    cast(
        coalesce((days.month_number - calendars.start_month + 12) % 12 + 1, periods.fiscal_period) as integer
    ) as fiscal_period,
    case when calendars.start_month is null then periods.first_day else days.month_start_date end as period_start_date,
    case when calendars.start_month is null then periods.last_day else days.month_end_date end as period_end_date
from calendars
cross join days
left join periods
    on
        calendars.start_month is null
        and calendars.fiscal_calendar = periods.calendar
        and days.calendar_date between periods.first_day and periods.last_day
