"""What the browser's pages draw: the views, with all that a question, the picture and the trackers need."""
