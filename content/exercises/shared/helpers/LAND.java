static final int LAND = 1;
