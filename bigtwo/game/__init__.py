"""The game itself: cards, plays, rules, positions, hands and matches."""
