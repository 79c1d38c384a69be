"""What `./run` sets up first. It runs before any library is installed, so it imports none."""
