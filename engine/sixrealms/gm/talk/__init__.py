"""What people say, do when asked, and sell."""
