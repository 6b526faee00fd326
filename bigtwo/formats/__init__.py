"""What is read from outside: saves, links and the bot protocol."""
