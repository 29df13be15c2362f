"""Photo -> cards. Importing this package is free: OpenCV is loaded by the worker process alone."""
