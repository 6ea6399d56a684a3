import re
from random import Random

from spillebord.table import codes

RUDE = "KKK|SS|HH|XXX|KZ|F[CK]|[CDK][CK]K|SHT|FG|BTCH|SLT|PSS|TTS|HTLR|RTRD|SX|JZ|CM|SPC|LRT|PRKR"


def test_no_new_code_reads_as_a_rude_word_and_there_are_plenty_left():
    rng = Random(1)
    drawn = [codes.new_code(rng, codes.LENGTH) for _ in range(10_000)]
    assert [code for code in drawn if re.search(RUDE, code)] == []
    assert len(set(drawn)) > 9_800


def test_an_old_code_is_still_read():
    assert codes.read_code(" kkk-zf") == "KKKZF"
