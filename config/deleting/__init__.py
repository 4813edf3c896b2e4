"""The owner deletes an archived campaign. It is here because every app has rows in one."""
