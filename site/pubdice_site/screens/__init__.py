"""One module for each page of the app, named after the first part of its address."""
