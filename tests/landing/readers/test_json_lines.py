import pytest


def test_columns_come_from_all_rows(files):
    text = '{"id":"1"}\n\n{"memo":"null","ID":"2","gone":null}\n{"id":"3","memo":""}'
    assert files.read("a.jsonl", text) == (
        ["id", "memo", "gone"],
        [("1", None, None, 1), ("2", "null", None, 3), ("3", None, None, 4)],
    )


def test_numbers_keep_their_spelling_even_when_nested(files):
    text = '{"a":9223372036854775809,"b":1.50,"c":1E+3,"d":false,"e":{"x":[0.10,"é\\"",null]}}'
    assert files.read("a.ndjson", text)[1] == [
        ("9223372036854775809", "1.50", "1E+3", "false", '{"x":[0.10,"é\\"",null]}', 1)
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id":"2', "cut off"),
        ('[{"id":2}]', "no object"),
        ('{"id":2,"Id":3}', "'Id' is repeated"),
        ('{"id":"\\ud83d"}', "half of a character"),
        pytest.param('{"id":' + "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_line_is_named(files, line, cause):
    message = files.refusal("a.jsonl", '{"id":1}\n' + line)
    assert message.startswith(", line 2: ")
    assert cause in message


def test_a_file_with_no_record_is_refused(files):
    assert "empty" in files.refusal("a.jsonl", "\n")
