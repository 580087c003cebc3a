# The host writes this module from ops.ts and limits.ts. See ../guest-source.ts.

CALL: int
LINE: int
RETURN: int
RESUME: int
SET: int
INSERT: int
REMOVE: int
SIZE: int
NEW: int
AT: int
CALLING: int
CALLED: int
TEST: int
PRINT: int
WRAPPED: int
CONTINUES: int
REMEMBERED: int

OP_SIZE: int
GLOBALS: int
WHOLE: int
OBJECT: int
ATOM: int
INNER: str
KINDS: list[str]
EXITS: list[str]
ATOMS: dict[str, str]
LIMITS: dict[str, int]
CHANNELS: dict[str, int]
