"""Tables' codes."""

import re
from random import Random

from spillebord.table.refusals import NoSuchTable

# No vowels, so that no code spells a word, and no N, Q or W, which are easily misheard.
ALPHABET = "BCDFGHJKLMPRSTVXZ"
LENGTH = 5
_LONGEST = 12

# People read these into their consonants. English, Danish and Norwegian.
_RUDE = """
    arsehole bastard bitch blowjob bollok butt coc cock crap cum damn dick dildo dyke fag fart fck
    fuck hitler jerk jizz kike kz perv piss porn prick pussy rape retard sex shit slut spastic spaz
    spic tits turd twat whore wtf
    drit fitte fisse hore jaevla kusse kuk lort luder neger patter perker pik rasshol roevhul
    skid svans tosse
"""


def _sound(letters: str) -> str:
    """The letters that a code can hold, with those that read alike made one."""
    kept = "".join(letter for letter in letters.upper() if letter in ALPHABET)
    return re.sub(r"(.)\1+", r"\1", kept.replace("C", "K").replace("Z", "S"))


_RUDE_SOUNDS = {sound for sound in map(_sound, _RUDE.split()) if len(sound) > 1}


def new_code(rng: Random, length: int) -> str:
    while True:
        if is_fit(code := "".join(rng.choices(ALPHABET, k=length))):
            return code


def is_fit(code: str) -> bool:
    """It has no letter twice in a row, which also rules out such as KKK and SS."""
    sound = _sound(code)
    return len(sound) == len(code) and not any(rude in sound for rude in _RUDE_SOUNDS)


def tidy(typed: str) -> str:
    """A code as it is stored, from how someone typed it."""
    return "".join(typed.replace("-", " ").split()).upper()


def read_code(typed: str) -> str:
    code = tidy(typed)
    if not (code.isascii() and code.isalpha() and len(code) <= _LONGEST):
        raise NoSuchTable("No table has that code. A code is a few letters.")
    return code
