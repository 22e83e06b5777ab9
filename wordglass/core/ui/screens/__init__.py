"""The screens. Each owns its state, its keys and its footer, and gives a shape to be drawn."""
