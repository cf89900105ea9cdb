"""Runs programs one after another in the same Pyodide, each as if it had a process of its own."""

import atexit
import builtins
import contextlib
import linecache
import os
import sys
import threading
import traceback
import types
from pathlib import Path
from typing import NoReturn

INPUT = Path("/tmp/input")
STOPPED = -1
"""In place of an exit status: the worker interrupted the program."""
MOST_DEPTH = 10**6
"""Much deeper, a recursion uses up the memory, and that ends Pyodide."""
MOST_CALLS_TRACED = 2000

BUILTINS = dict(vars(builtins))
OUTPUT, ERRORS = os.dup(1), os.dup(2)
DEPTH = sys.getrecursionlimit()


class Quit(BaseException):
    """What os._exit raises here, since the real one would end Pyodide."""


def quit_at_once(status: int) -> NoReturn:
    # As on an online judge, what has not been flushed is lost.
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
    raise Quit(status)


def prepare() -> None:
    Path("/dev/stdin").unlink()
    Path("/dev/stdin").symlink_to(INPUT)
    vars(os)["_exit"] = quit_at_once
    set_depth = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda depth: set_depth(min(depth, MOST_DEPTH))
    # Pyodide has no threads, and programs start one only to get a deeper stack.
    vars(threading)["stack_size"] = lambda size=0: 0
    for name, method in ("start", lambda self: self.run()), ("join", lambda self, timeout=0: None):
        setattr(threading.Thread, name, method)


def reset(files: dict[str, str], given: str) -> None:
    # The program before may have closed any of the three standard files.
    for number in 0, 1:
        os.dup2(OUTPUT, number)
    os.dup2(ERRORS, 2)
    INPUT.write_text(given)
    with INPUT.open() as file:
        os.dup2(file.fileno(), 0)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, buffering = "w" if number else "r", 1 if name == "stderr" else 8192
        stream = os.fdopen(number, mode, buffering, encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8", newline="")
    linecache.clearcache()
    sys.argv = ["Main.py"]


def trace_of(error: BaseException) -> str:
    """The end of the traceback, without this file's part in it. It takes the traceback apart."""
    calls = [error.__traceback__]
    error.__traceback__ = None
    while (call := calls[-1]) and call.tb_next:
        calls.append(call.tb_next)
    report = traceback.TracebackException(type(error), error, calls[-MOST_CALLS_TRACED:][0])
    # To free a million calls as one chain would overflow the browser's stack.
    while calls and (call := calls.pop()):
        call.tb_next = None
    report.stack[:] = [frame for frame in report.stack if frame.filename != "<exec>"]
    return "".join(report.format())


def execute(main: types.ModuleType, check: str) -> None:
    name = check or "Main.py"
    code = compile(Path(name).read_bytes(), name, "exec", dont_inherit=True)
    try:
        if not check:
            exec(code, vars(main))
    finally:
        builtins.__dict__.update(BUILTINS)
        sys.setrecursionlimit(DEPTH)


def run(files: dict[str, str], given: str, check: str) -> tuple[int, str]:
    """The exit status, and what Python would say of it."""
    reset(files, given)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = "Main.py"
    try:
        execute(main, check)
    except (SystemExit, Quit) as exiting:
        status = (exiting.args or [0])[0] or 0
        return (status & 255, "") if isinstance(status, int) else (1, f"{status}\n")
    except KeyboardInterrupt as error:
        return STOPPED, trace_of(error).replace("KeyboardInterrupt", "It was stopped here.")
    except BaseException as error:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
            vars(main).clear()
        return 1, trace_of(error)
    finally:
        atexit._run_exitfuncs()
        for stream in sys.stdout, sys.__stdout__, sys.stderr:
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        # Files that it left open are flushed and closed now, and not in the next run.
        vars(main).clear()
        with contextlib.suppress(Exception):
            sys.__stdout__.close()  # type: ignore[union-attr]
    return 0, ""


prepare()
