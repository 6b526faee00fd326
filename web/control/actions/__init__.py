"""What each intent does to the state, and the work that it sets going."""
