"""Read the guesses and marks that are typed, pasted or piped into `wordglass solve`."""
