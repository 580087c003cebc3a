static final int LIGHT = 2;
