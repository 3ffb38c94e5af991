LIST = """\
01.03.2026     Dynamic List Display     1
----------------------------
|Records passed|         3|
----------------------------
| |EBELN|TXZ01   |    MENGE|
|--------------------------|
| |17   |"Big" 5"|1.234,50-|
| |18   |a|b     |    2,00 |
----------------------------
\f01.03.2026     Dynamic List Display     2
----------------------------
| |EBELN|TXZ01   |    MENGE|
|--------------------------|
| |19   |        |    3,00 |
|*|     |        |1.229,50-|
----------------------------
"""


def test_bars_rules_titles_and_totals_are_no_data(files):
    assert files.read("EKPO.txt", LIST) == (
        ["EBELN", "TXZ01", "MENGE"],
        [("17", '"Big" 5"', "1.234,50-", 7), ("18", "a|b", "2,00", 8), ("19", None, "3,00", 14)],
    )


def test_a_list_cut_within_a_row_is_refused(files):
    message = files.refusal("EKPO.txt", LIST[: LIST.index("3,00")])
    assert message.startswith(", line 14: the row does not fit")


def test_a_list_cut_between_rows_is_refused(files):
    message = files.refusal("EKPO.txt", LIST[: LIST.index("| |18")])
    assert message.startswith(", line 7: the list ends without its closing rule")


def test_a_total_is_no_row_where_its_star_stands_in_the_first_named_column(files):
    text = "|EBELN|MENGE|\n|-----------|\n| 17  |    2|\n|*    |    2|\n"
    assert files.read("EKPO.txt", text)[1] == [("17", "2", 3)]


def test_a_star_that_is_a_value_stays(files):
    text = "|EBELN|MENGE|\n|-----------|\n|17   |    2|\n|*    |    5|\n"
    assert files.read("EKPO.txt", text)[1] == [("17", "2", 3), ("*", "5", 4)]
