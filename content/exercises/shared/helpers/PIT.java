static final int PIT = -1;
