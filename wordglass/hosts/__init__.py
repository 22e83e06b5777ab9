"""Each host owns a loop and performs the app's effects."""
