"""A TinyDB database of one record, written by atomic replace."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.storages import Storage

from asalto.atomic import replace_file

Tables = dict[str, dict[str, Any]]
R = TypeVar("R", bound=msgspec.Struct)
FORMAT = 1
_EMPTY = b"{}"


class NewerFormat(Exception):
    """The file was written by a later release."""


class AtomicStorage(Storage):
    """TinyDB's own storage writes in place, which a crash or a full disk turns into half a file."""

    def __init__(self, path: Path, *, existing: bool) -> None:
        self.path = path
        self.data = path.read_bytes() if existing else _EMPTY

    def read(self) -> Tables:
        # Always from the bytes last written: TinyDB changes what it is handed before it writes.
        # Values stay encoded, so this costs little more than a copy.
        return _TABLES.decode(self.data)

    def write(self, data: Tables) -> None:
        encoded = msgspec.json.encode(data)
        replace_file(self.path, encoded)
        self.data = encoded


_TABLES = msgspec.json.Decoder(dict[str, dict[str, dict[str, msgspec.Raw]]])


class Database:
    def __init__(self, path: Path, table: str, *, existing: bool) -> None:
        self.path = path
        database = TinyDB(path, existing=existing, storage=AtomicStorage)
        assert isinstance(database.storage, AtomicStorage)
        self.storage = database.storage
        self._table = database.table(table, cache_size=0)

    def get(self, kind: type[R]) -> R:
        """Raises ValueError if the file is damaged."""
        try:
            fields = self._table.get(doc_id=1)
            if not isinstance(fields, dict) or "format" not in fields:
                raise ValueError(f"`$.{self._table.name}.1.format`?")
            if (format := msgspec.json.decode(fields.pop("format"), type=int)) > FORMAT:
                raise NewerFormat(format)
            return msgspec.json.decode(msgspec.json.encode(fields), type=kind)
        except (msgspec.DecodeError, RecursionError) as error:
            raise ValueError(str(error)) from error

    def put(self, record: msgspec.Struct) -> None:
        """In one write. TinyDB's `upsert` would first write a new file empty, and a crash could leave it so."""
        fields = {"format": FORMAT, **msgspec.structs.asdict(record)}
        if self.storage.data == _EMPTY:
            self._table.insert(fields)
        else:
            self._table.update(fields, doc_ids=[1])
