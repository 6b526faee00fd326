"""The real storage, clock, downloads and thinker that the controller is handed."""
