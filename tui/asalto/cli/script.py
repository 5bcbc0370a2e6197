"""Lines from a file or a pipe, and their replies as text or JSON."""

import io
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from asalto import files
from asalto.cli.program import complain, translator
from asalto.engine import Event, Refusal, limits, say
from asalto.language.tokens import commands_in
from asalto.reports.state import answer_hint, checks, question_fields, question_text, state
from asalto.session.own_files import problems
from asalto.session.play import Session
from asalto.session.reply import Reply
from asalto.text.translator import Translator

UNDECODABLE = "\ufffd"


def standard_input() -> Iterator[str]:
    """A file is decoded whole. A pipe cannot wait for its end, so it must be UTF-8."""
    if sys.stdin is None:
        return
    if stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode):  # on Windows a pipe says that it is seekable
        yield from files.decode(files.read_all(sys.stdin.buffer, "stdin"), "stdin").split("\n")
        return
    stream = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace")
    while line := stream.readline(limits.LINE + 2):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):  # the rest of a line that is refused as too long
            line = stream.readline(limits.LINE)


def play(session: Session, lines: Iterable[str], *, as_json: bool, keep_going: bool) -> int:
    """Returns the exit status."""
    translate, status = Translator(session.language), 0
    for problem in (*problems(), *session.take_notices()):
        complain(problem)
    if not as_json:
        _print(session, Reply(), translate)
    for number, line in commands_in(lines):
        reply = Reply(error=say("line.not-utf8")) if UNDECODABLE in line else session.submit(line)
        for notice in reply.notices:
            complain(notice)
        if as_json:
            sys.stdout.buffer.write(msgspec.json.encode(document(session, line, reply, translate)) + b"\n")
            sys.stdout.buffer.flush()
        elif reply.error:
            complain(say("cli.at-line", line=number, why=reply.error))
        else:
            _print(session, reply, translate)
        if reply.error:
            status = 1
            if not keep_going:
                break
    return status


def converse(session: Session, line: str) -> int:
    """One command, with its questions answered from standard input. Returns the exit status."""
    translate = Translator(session.language)
    if session.asking:
        raise Refusal("question.open", line=session.asking.pending.request.line)
    reply, answers = session.submit(line), standard_input()
    while session.asking:
        if reply.error:
            complain(reply.error)
        _print(session, reply, translate)
        if (answer := next(answers, None)) is None:
            raise Refusal("question.left-open", name=session.campaign.name)
        reply = session.submit(answer.strip() or "auto")
    if reply.error:
        raise Refusal(reply.error.key, **reply.error.args)
    _print(session, reply, translate)
    return 0


def check_finished(session: Session, file: Path) -> None:
    if asking := session.asking:
        line, question = asking.pending.request.line, question_text(asking.question)
        raise Refusal("cli.ends-asking", file=str(file), line=line, question=question)


def _print(session: Session, reply: Reply, translate: Translator) -> None:
    lines = [translate.event(event) for event in reply.events]
    if session.asking:
        question = session.asking.question
        lines.append(f"? {translate.message(question_text(question))}  ({translate.message(answer_hint(question))})")
    if lines:
        print("\n".join(lines), flush=True)


def document(session: Session, line: str, reply: Reply, translate: Translator) -> dict[str, Any]:
    question = session.asking.question if session.asking else None
    notices = [Event(notice.key, notice.args) for notice in reply.notices]
    return {
        "line": line,
        "error": translate.message(reply.error) if reply.error else None,
        "events": [{"key": event.key, "text": translate.event(event)} for event in (*reply.events, *notices)],
        "question": question and {**question_fields(question), "text": translate.message(question_text(question))},
        "state": state(session.world),
        **({"checks": checks(reply.events)} if reply.logged else {}),
        **(reply.report or {}),
    }


@contextmanager
def playing(folder: Path, seed: int | None) -> Iterator[Session]:
    session = Session(folder, translator().language, seed)
    try:
        yield session
    finally:
        session.close()
        for notice in session.take_notices():
            complain(notice)
