import pytest

TEXTS = """
    with
    orders as (select * from (values ('eu', '100', 'A'), ('eu', '200', 'A'), ('us', '100', 'B'))
        as t (source_system, mandt, status)),
    texts as (select * from (values ('A', 'E', 'Open'), ('A', 'D', 'Offen'), ('A', 'E', 'Open'))
        as t (code, language, label))
    select status, statuses.code_text from orders
    {{ erp_medallion.join_code_text('statuses', 'texts', 'label', %s) }}
    order by status
"""


def test_decode_keeps_the_code_and_multiplies_no_row(macros):
    found = macros.query(TEXTS % """{'code': 'orders.status', 'language': "'E'"}""")
    assert found == [("A", "Open"), ("A", "Open"), ("B", None)]


def test_decode_on_part_of_its_key_gives_no_text_rather_than_either(macros):
    found = macros.query(TEXTS % "{'code': 'orders.status'}")
    assert found == [("A", None), ("A", None), ("B", None)]


@pytest.mark.parametrize(
    ("condition", "pairs"), [("same_tenant('a', 'b')", 5), ("sap_same_client('a', 'b')", 3)]
)
def test_rows_meet_only_their_own_system_and_tenant(macros, condition, pairs):
    found = macros.query(f"""
        with rows as (select * from (values ('eu', '100'), ('eu', '200'), ('us', '100'))
            as t (source_system, mandt))
        select count(*) from rows as a join rows as b on {{{{ erp_medallion.{condition} }}}}
    """)
    assert found == [(pairs,)]


def test_any_text_stays_text(macros):
    found = macros.query(
        """select {{ erp_medallion.literal("it's \\\\ -- ?") }}
        as {{ erp_medallion.quoted('a"b') }}"""
    )
    assert found == [("it's \\ -- ?",)]
