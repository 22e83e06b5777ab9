"""What each panel holds and how it takes commands. Every front end draws these in its own way."""
