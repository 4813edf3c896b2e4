"""Starting and ending a scene, and setting who is in it and on which side."""
