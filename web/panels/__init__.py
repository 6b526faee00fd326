"""What opens in the dialog."""
