"""The `asalto` program."""

import gc


def main() -> None:
    gc.disable()  # importing makes many objects and no garbage
    from asalto.cli.commands import main as run

    run()


if __name__ == "__main__":
    main()
