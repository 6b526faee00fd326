"""All state and every change to it. There is no DOM here, so it runs under pytest."""
