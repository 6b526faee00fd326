"""The save format, described in docs/saves.md. Each part is read whole or refused with a reason."""
