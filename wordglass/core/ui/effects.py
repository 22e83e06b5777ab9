"""What the app asks of its host. An effect is a pair: one of these names, and a text or ""."""

SAVE = "save"  # keep `app.session.record` before showing anything more
SETTING = "setting"  # keep `app.settings[text]`
COPY = "copy"  # put the text on the clipboard
NEW_GAME = "new-game"  # answer with `app.open`
HINT = "hint"  # answer with `app.advise`; the text is the step
REVIEW = "review"  # answer with `app.show_review`
SUSPEND = "suspend"
QUIT = "quit"
INTERRUPT = "interrupt"
