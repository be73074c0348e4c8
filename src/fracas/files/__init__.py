"""Reading and writing files, whatever their encoding or format."""
