import pickle
import subprocess
import sys

import pytest

from spillebord.errors import Refusal
from spillebord.printing import read_request
from tests.printing.wheels import owners_wheel


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ([], "object"),
        ({"paper": "a3"}, "paper"),
        ({"lang": "sv"}, "lang"),
        ({"seed": "seven"}, "seed"),
        ({"seed": 10**30}, "seed"),
        ({"layout": "poster"}, "layout"),
        ({"flip": True}, "flip"),
        ({"offset_x": 5.1}, "offset_x"),
        ({"offset_y": float("nan")}, "offset_y"),
        ({"colour": "red"}, "colour"),
        ({"options": "even"}, "options"),
        ({"options": {"wheel": "square"}}, "wheel"),
        ({"options": {"wheel": owners_wheel(0.95)}}, "unclear"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(fields, cause):
    with pytest.raises(Refusal, match=cause):
        read_request("svineheld", fields)


def test_an_unknown_game_is_refused():
    with pytest.raises(Refusal, match="no game 'ludo'"):
        read_request("ludo", {})


def test_each_order_without_a_seed_gets_a_fresh_one():
    assert len({read_request("illusion", {}).seed for _ in range(5)}) > 1
    assert read_request("illusion", {"seed": 0}).seed == 0


def test_a_request_can_be_sent_to_a_worker_process():
    request = read_request("svineheld", {"options": {"wheel": owners_wheel(0.2)}})
    assert pickle.loads(pickle.dumps(request)) == request


def test_reading_a_request_does_not_load_reportlab():
    code = (
        "import sys, spillebord.printing as p; p.read_request('illusion', {});"
        "sys.exit('reportlab' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
