"""The table: seats, pile, the player's cards and the results."""
