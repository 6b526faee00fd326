"""The kinds of game that can be on the table. Each is a `Mode`, and is listed in `registry`."""
