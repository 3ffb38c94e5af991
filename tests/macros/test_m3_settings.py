import pytest
from dbt_common.exceptions import CompilationError


def mapping(text):
    return f"m3_check_mapping({text}, ['mitmas', 'ooline'], ['f1a030', 'f1n096'], 'fields')"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (mapping("{'MITMASS': {}}"), "fields: a table cannot be 'mitmass'. Did you mean 'mitmas'"),
        (mapping("{'mitmas': ['A030']}"), "fields.mitmas must map slots to your names"),
        (mapping("{'mitmas': {'A03': 'x'}}"), "a slot cannot be 'f1a03'. Did you mean 'f1a030'"),
        (mapping("{'mitmas': {'A030': none}}"), "fields.mitmas.A030 must be a name in quotes"),
        (mapping("{'mitmas': {'A030': 'x', 'N096': 'x'}}"), "gives two slots the name 'x'"),
        ("m3_same_company('ooline', 'oohead')", "takes two CONO columns"),
    ],
)
def test_a_mistake_is_named(macros, call, message):
    with pytest.raises(CompilationError, match=message):
        macros.render(f"{{{{ erp_medallion.{call} }}}}")
