"""Runs many scripts in one process, and shows that each of their assertions can fail.

Reads a JSON list of scripts, and writes a JSON list with a report on each. With the
argument --sage, Sage's preparser reads the scripts first.
"""

import ast
import contextlib
import io
import json
import sys
import traceback
from typing import Any


def spoiled(value: Any) -> Any:
    """The value, with its last number, byte or letter wrong."""
    if isinstance(value, list):
        return value[:-1] + [spoiled(value[-1])] if value else [0]
    if isinstance(value, bytes):
        return value[:-1] + bytes([value[-1] ^ 1]) if value else b"?"
    if isinstance(value, str):
        return value + "?"
    if isinstance(value, bool):
        return not value
    if abs(value) == float("inf"):
        return 0
    return value + 1 if isinstance(value, int) else value * 1.01 + 1


def holds_when_spoiled(check: ast.Assert, scope: dict[str, Any]) -> bool:
    """Whether `found == shown`, or `is_close(found, shown)`, takes a wrong `shown`."""
    test = ast.parse(ast.unparse(check.test), mode="eval").body
    operands = test.comparators if isinstance(test, ast.Compare) else test.args
    wrong = spoiled(eval(ast.unparse(operands[-1]), scope))
    operands[-1] = ast.Name("spoiled_value")
    return bool(eval(ast.unparse(test), {**scope, "spoiled_value": wrong}))


def report_on(script: str, scope: dict[str, Any]) -> dict[str, Any]:
    """What the script printed, how many assertions held, and its first fault."""
    output, assertions, fault, line = io.StringIO(), 0, None, 1
    try:
        with contextlib.redirect_stdout(output):
            for statement in ast.parse(script).body:
                line = statement.lineno
                exec(compile(ast.Module([statement], []), "script", "exec"), scope)
                if isinstance(statement, ast.Assert):
                    if holds_when_spoiled(statement, scope):
                        raise ValueError("this assertion accepts a wrong number")
                    assertions += 1
    except Exception:
        fault = f"{script.splitlines()[line - 1]}\n{traceback.format_exc(limit=-2)}"
    return {"output": output.getvalue(), "assertions": assertions, "fault": fault}


def main() -> None:
    scripts, scope = json.load(sys.stdin), {}
    if "--sage" in sys.argv:
        exec("from sage.all_cmdline import *", scope)
        exec("from sage.repl.preparse import preparse_file", scope)
        scripts = [scope["preparse_file"](script) for script in scripts]
    json.dump([report_on(script, dict(scope)) for script in scripts], sys.stdout)


if __name__ == "__main__":
    main()
