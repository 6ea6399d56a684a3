"""Answers may gain fields, and a backend may gain games."""


def without_additions(now, then):
    """`now`, less the fields and the games that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        if "games" in then:
            now = now | {"games": now["games"][: len(then["games"])]}
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now
