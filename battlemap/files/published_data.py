"""The optional `wh40kdc` package: whether it is there, how to get it, and the credit that it asks for."""

from importlib.util import find_spec

PACKAGE = "wh40kdc"
HOW_TO_GET = "install the optional wh40kdc package, with “pip install wh40kdc”, or start with run.py"


def is_installed() -> bool:
    return find_spec(PACKAGE) is not None


def source() -> str:
    from wh40kdc import __version__

    return f"{PACKAGE} {__version__}"


def credit() -> str:
    return f"Powered by 40kdc-data, https://40kdc.alpacasoft.dev ({source()})."
