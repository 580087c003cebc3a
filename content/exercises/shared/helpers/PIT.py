PIT = -1
