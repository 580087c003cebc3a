const PIT = -1;
