"""The word-aware half of the inspector, shared by its page and by `wordglass trace`."""
