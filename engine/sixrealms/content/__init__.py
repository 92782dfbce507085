"""A scenario as play needs it: plain, compiled data that knows nothing of the file format."""
