# Empty, as a new file is before it is saved.
