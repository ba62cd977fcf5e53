"""Tables in motion on one worker: commands in, updates out, and whatever comes due."""
