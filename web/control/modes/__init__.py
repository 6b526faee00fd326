"""What can be on the table. Each is a `model.mode.Mode`."""
