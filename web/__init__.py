"""The page. It runs on MicroPython; the rules are in `bigtwo`."""

import bigtwo  # noqa: F401 - lets typed Python load on MicroPython
