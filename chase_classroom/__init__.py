"""The `chase` command, and all that only it uses: editions, marking and authoring."""
