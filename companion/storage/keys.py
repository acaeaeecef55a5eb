"""Random ids, keys and join codes."""

import hashlib
import json
import re
import secrets

# No look-alikes (0 O Q D, 1 I L J, 2 Z, 5 S, 8 B, 6 G, U V), and no vowels to spell words with.
CODE_LETTERS = "CFHKMNPRTWXY3479"
CODE_LENGTH = 7
ID_PATTERN = "[0-9a-f]{16}"


def new_id() -> str:
    return secrets.token_hex(8)


def is_id(text: object) -> bool:
    return isinstance(text, str) and bool(re.fullmatch(ID_PATTERN, text))


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_seed() -> str:
    return "".join(secrets.choice("bcdfghjkmnpqrstvwxz") for _ in range(5))


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
