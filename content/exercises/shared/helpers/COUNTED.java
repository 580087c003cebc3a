static final int COUNTED = 2;
