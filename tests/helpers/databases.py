"""Ways to look inside a database file, and to damage it."""

import sqlite3


def sql(path, statement):
    db = sqlite3.connect(path)
    try:
        with db:
            return db.execute(statement).fetchall()
    finally:
        db.close()


def overwrite(path, offset, data):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def pages_of(path, name):
    """Return the offset of each leaf page of a table or an index."""
    [[root]] = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    page = path.read_bytes()[(root - 1) * 4096 : root * 4096]
    count = int.from_bytes(page[3:5])
    cells = [int.from_bytes(page[at : at + 2]) for at in range(12, 12 + 2 * count, 2)]
    return [(int.from_bytes(page[cell : cell + 4]) - 1) * 4096 for cell in [*cells, 8]]
