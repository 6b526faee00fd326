"""Makes the weights of the expert's network by self-play. Never shipped."""
