static final int[] DC8 = {-1, 0, 1, -1, 1, -1, 0, 1};
