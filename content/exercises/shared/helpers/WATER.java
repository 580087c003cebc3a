static final int WATER = 0;
