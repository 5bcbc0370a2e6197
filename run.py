"""Runs Asalto from this folder, first installing what it needs into .venv. Campaigns are kept in saves/.

    py run.py [ARGUMENTS]       on Windows
    make run                    elsewhere

Any Python can read this file, so that one which is too old can say so.
"""

import os
import re
import subprocess
import sys

NEEDED = (3, 11)
ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PROGRAMS = os.path.join(VENV, "Scripts" if os.name == "nt" else "bin")
PYTHON = os.path.join(PROGRAMS, "python.exe" if os.name == "nt" else "python")
TOO_OLD = """\
Asalto needs Python {needed} or later, and this is {found[0]}.{found[1]}. Install one from python.org and try again.
Asalto necesita Python {needed} o posterior, y este es el {found[0]}.{found[1]}. Instala uno y vuelve a intentarlo.
    make run PYTHON=python{needed}        py -{needed} run.py"""
FAILED = """\
Asalto could not be installed, with Python {found[0]}.{found[1]}. It needs the internet the first time.
No se ha podido instalar Asalto, con Python {found[0]}.{found[1]}. La primera vez necesita internet.
{why}"""
LOG = os.path.join(ROOT, "install.log")
SIGNS = "ERROR: |error: |\\w+Error: |.*(ensurepip is not|apt install|connection broken)"


def is_usable():
    """An earlier try may have left a .venv that is half made, or made by another Python."""
    check = "import sys, pip; sys.exit(sys.version_info < {})".format(NEEDED)
    with open(os.devnull, "w") as nowhere:
        return os.path.exists(PYTHON) and subprocess.call([PYTHON, "-c", check], stderr=nowhere) == 0


def step(python, *arguments):
    """A failure is told by the few lines that say why, and not by a build's whole traceback."""
    with open(LOG, "wb") as log:
        status = subprocess.call([python, "-m"] + list(arguments), cwd=ROOT, stdout=log, stderr=log)
    if status:
        with open(LOG, errors="replace") as log:
            lines = [line.strip() for line in log if line.strip()]
        telling = [line for line in lines if re.match(SIGNS, line)] or lines
        why = "\n".join("    " + line for line in [each[:240] for each in telling[-3:]] + ["... " + LOG])
        sys.exit(FAILED.format(found=sys.version_info, why=why))
    os.remove(LOG)


def install(for_development):
    stamps = [os.path.join(VENV, name) for name in ((".dev", ".run") if for_development else (".run",))]
    declared = os.path.getmtime(os.path.join(ROOT, "pyproject.toml"))
    if os.path.exists(PYTHON) and os.path.exists(stamps[0]) and os.path.getmtime(stamps[0]) >= declared:
        return
    if not is_usable():
        if sys.version_info < NEEDED:
            sys.exit(TOO_OLD.format(needed="{}.{}".format(*NEEDED), found=sys.version_info))
        step(sys.executable, "venv", "--clear", VENV)
    wanted = ".[dev]" if for_development else "."
    step(PYTHON, "pip", "install", "--quiet", "--prefer-binary", "--editable", wanted)
    step(PYTHON, "compileall", "-q", "tui")
    for stamp in stamps:
        open(stamp, "w").close()


def main(arguments):
    for_development = arguments == ["--for-development"]
    try:
        install(for_development)
    except OSError as error:  # such as a folder that cannot be written to
        return FAILED.format(found=sys.version_info, why="    {}".format(error))
    except KeyboardInterrupt:
        return 130
    if for_development:
        return 0
    command = [os.path.join(PROGRAMS, "asalto")] + arguments
    if not any(each.startswith("--saves") for each in arguments):
        command += ["--saves", os.path.join(ROOT, "saves")]
    if os.name == "nt":  # where exec would hand the console back to the shell
        return subprocess.call(command)
    return os.execv(command[0], command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
